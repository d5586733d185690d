// Never edit this file. It stands for a program written against release 0.1.0, which every later release must build
// and answer alike.

mod games;
mod notation;
mod solver;
mod traits;

fn main() {
    traits::check();
    notation::print();
    games::print();
    solver::print();
}
