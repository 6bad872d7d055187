include!("../game.rs");

framedata::fighter! {
    RECOVERY for Game {
        jab { on_block: 9 }
        move pinned { class: light, on_block: 9, recovery: 1 }
        move inherited { class: light, active: 10 }
        move toss { class: heavy, level: grab, recovery: 2 }
        move undecided { class: heavy, recovery: 20 }
        move last_hit { class: light, on_block: 0, hits: [{ active: 1 }, { active: 2, blockstun: 3 }] }
    }
}

fn main() {}
