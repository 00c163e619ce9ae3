//! The binary, end to end.

mod answers;
mod coach;
mod durability;
mod family;
mod formats;
mod history;
mod home;
mod house_rules;
mod line_play;
mod names_and_wins;
mod outputs;
mod refusals;
mod slow_rules;
mod tournaments;
mod unsaid;
mod weighted;
mod whole_table;
