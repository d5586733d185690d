//! Finds which files of a crate use which, and checks that they form no loop.
//!
//! It reads names, not types, so it does not see a method that is called without naming anything from its file.

mod parse;
mod resolve;
mod rules;

pub use resolve::Crate;
pub use rules::{loops, out_of_order};
