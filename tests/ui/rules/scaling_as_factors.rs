framedata::rules! {
    Factors { hurt_half: 1, push_width: 1, levels: [mid], clips: [swing], slots {} scaling: [1.0, 0.8] }
}

fn main() {}
