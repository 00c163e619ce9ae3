//! The whole front end, driven by key and mouse events on a clock that the tests set.

mod aids;
mod desk;
mod history;
mod hotdice;
mod house_rules;
mod keyboards;
mod looks;
mod menu;
mod pig;
mod random;
mod saving;
mod score_pad;
mod snapshots;
