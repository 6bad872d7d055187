include!("../game.rs");

framedata::fighter! {
    COMMAS for Game {
        jab { startup: 5 active: 2 }
        move doubled { class: light,, startup: 5 }
        move semicolon { class: light; startup: 5 }
        move listed { class: light, cancels: [jab doubled] }
        move gappy { class: light, cancels: [jab,, doubled] }
    }
}

fn main() {}
