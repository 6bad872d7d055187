framedata::rules! { Nested for Lists { hurt_half: 1, push_width: 1, levels: [mid], clips: [swing], slots {} } }

fn main() {}
