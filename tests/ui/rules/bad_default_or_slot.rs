framedata::rules! {
    Blocks {
        hurt_half: -1, push_width: 1, levels: [mid], clips: [swing],
        defaults {
            light { class: heavy, level: high }
            utility { startup: 3 }
            lihgt {}
            heavy { hitbox: { x: 1, y: 1, w: 0, h: 1 }, hits: [{ hitbox: { x: 1, y: 1, w: 1, h: 0 } }] }
        }
        slots {
            jab { clip: swign }
            kick { class: medium, like: jab, cancels: [fireball], numbers { juggle: 1 } }
        }
    }
}

fn main() {}
