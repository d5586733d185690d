//! The core as an app sees it: events in, and views, frames and effects out.

#![allow(clippy::cast_precision_loss, clippy::cast_possible_truncation, clippy::cast_sign_loss)]

mod access;
mod columns;
mod convergence;
mod daily;
mod deals;
mod drills;
mod endings;
mod expert;
mod family;
mod faults;
mod first_win;
mod frozen;
mod harness;
mod help;
mod layout;
mod learning;
mod long_history;
mod monkey;
mod motion;
mod newcomer;
mod options;
mod overlay;
mod points;
mod progress;
mod properties;
mod puzzles;
mod rankings;
mod records;
mod returning;
mod review;
mod saves;
mod seeing;
mod sentences;
mod solver;
mod touch;
mod touches;
mod transfer;
mod variations;
