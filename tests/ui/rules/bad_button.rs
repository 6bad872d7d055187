framedata::rules! {
    pub Game {
        hurt_half: 1, push_width: 1, levels: [mid], clips: [step], slots {},
        buttons: [A, B2, a],
    }
}

fn main() {}
