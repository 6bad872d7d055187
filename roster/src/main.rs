//! Prints the cast's frame tables.

fn main() {
    for fighter in roster::ROSTER {
        println!("{}", fighter.frame_table());
    }
}
