framedata::rules! {
    Leaky {
        hurt_half: 1, push_width: 1, levels: [mid, low], unblockable: [grab], clips: [swing], slots {}
        guard { standing: [mid], crouching: [mid, grab] }
    }
    Misspelt {
        hurt_half: 1, push_width: 1, levels: [mid, low], clips: [swing], slots {}
        guard { standing: [mid], crouching: [mid, lwo] }
    }
    Cramped { hurt_half: 1, push_width: 1, stage: 1.5, levels: [mid], clips: [swing], slots {} body { hurt_half: 2 } }
}

fn main() {}
