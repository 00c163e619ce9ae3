//! One program, so that the tests share the solved games.

mod alone;
mod best_dice;
mod brute_force;
mod cross_check;
mod grading;
mod house_rules;
mod long_work;
mod more_rules;
mod pig_family;
mod played_out;
mod policy_files;
mod properties;
mod published_hotdice;
mod published_pig;
mod quick;
mod refusals;
mod reproducible;
mod samples;
mod tournaments;
mod weighted;
mod whole_table;
