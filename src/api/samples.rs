//! The statements' samples, as they are printed.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sample {
    /// A game's letter, or Go Fish and a number: the same in every language.
    pub name: &'static str,
    pub input: &'static str,
    /// The outputs of A and B lose on purpose. They are for grading, and are not what `solve` gives.
    pub output: &'static str,
}

impl Sample {
    /// The input with its Output block.
    pub fn with_output(self) -> String {
        format!("Input:\n{}\nOutput:\n{}", self.input, self.output)
    }
}

pub const SAMPLES: [Sample; 6] = [
    Sample { name: "A", input: "A\n6\n5\n", output: "1\n1\n1\n1\n1\n" },
    Sample { name: "B", input: "B\n5 2\n1\n1 2\n", output: "5\n2\n" },
    Sample { name: "C", input: "C\n2 3 1 4 5\n2\n2\n0\n", output: "1\n4\n" },
    Sample {
        name: "Go Fish 1",
        input: "1 2 3 4 5 6 7 8 9 10\n1 2 3 4 5 6 7 8 9 10\n1 2 3 4 5 6 7 8 9 10\n1 2 3 4 5 6 7 8 9 10\n\
                3\n2 5\n3 7\n2 2\n",
        output: "1\n0 0 0\n",
    },
    Sample {
        name: "Go Fish 2",
        input: "1 4 4 5 5 5 6 8 9 10\n2 2 2 3 4 4 5 6 6 10\n1 2 3 3 7 7 8 9 9 10\n3 1 7 8 7 9 8 10 1 6\n\
                5\n2 4\n3 6\n1 5\n2 5\n2 2\n",
        output: "2\n1 0 2\n",
    },
    Sample {
        name: "Go Fish 3",
        input: "4 4 2 2 3 8 9 9 10 10\n1 1 3 3 5 5 5 6 6 6\n7 7 8 9 8 10 1 1 4 7\n7 6 8 9 2 2 4 5 10 3\n\
                8\n3 7\n2 7\n2 6\n3 6\n3 2\n2 1\n1 2\n2 10\n",
        output: "3\n2 0 1\n",
    },
];
