use super::*;

#[test]
fn random_lists_read_back_whether_one_end_or_both_give_an_edge() {
    let mut rng = Rng::new(9);
    for _ in 0..400 {
        let size = 3 + rng.below(8);
        let pairs = random_pairs(size, &mut rng);
        let is_two_sided = rng.below(2) == 0;
        let styles = [
            [": ", " "],
            [": ", ", "],
            [" ", " "],
            [",", ","],
            [";", ","],
        ];
        let [after_vertex, between] = styles[rng.below(styles.len())];
        let line = |from: usize| {
            let is_listed = |&to: &usize| {
                pairs.contains(&(from, to)) || (is_two_sided && pairs.contains(&(to, from)))
            };
            let names: Vec<String> = (0..size)
                .filter(is_listed)
                .map(|it| it.to_string())
                .collect();
            format!("{from}{after_vertex}{}\n", names.join(between))
        };
        let text: String = (0..size).map(line).collect();
        assert_eq!(
            edges(guessed(&text)),
            spelt(&pairs, |it| it.to_string()),
            "{text}"
        );
    }
}

#[test]
fn lists_read_as_programs_and_people_write_them() {
    for (text, expected) in [
        (
            "\nGraph 1, order 3.\n  0 : 1;\n  1 : 0 2;\n  2 : 1;\n",
            "0-1 1-2",
        ),
        ("Neighbours:\nA: [c]\nc: [A, B]\nB: [c]", "A-c c-B"),
        ("vertex,neighbours\nA,c\nc,\"A, B\"\nB,c", "A-c c-B"),
        (
            "A: New York\nNew York: A, B\nB: New York",
            "A-New York New York-B",
        ),
        ("A: c c\nc: A A B\nB: c B", "A-c A-c c-B B-B"),
        ("A: c.\nc: A, B.\nB: c.", "A-c c-B"),
        ("A: Omsk.\nOmsk: A, B.\nB: Omsk.", "A-Omsk Omsk-B"),
        ("A: c\nc: none\nB: none", "A-c"),
        ("A: c\nc: B\nd: -", "A-c c-B"),
    ] {
        assert_eq!(edges(guessed(text)), expected, "{text}");
    }
    assert!(notices(guessed("A: c B\nc: A B\nB: c")).contains("from “A” to “B”"));
}

#[test]
fn lists_that_could_be_labelled_edges_are_a_question() {
    for (text, expected) in [
        ("A c B\nc B d\nd B", "A-c A-B c-B c-d d-B"),
        ("1 2 3\n2 3\n3 4 1", "1-2 1-3 2-3 3-4"),
        ("A: c d B", "A-c A-d A-B"),
    ] {
        let choice = Question::Format(vec![Format::Neighbours, Format::Edges]);
        assert_eq!(question(text), Some(choice), "{text}");
        assert_eq!(edges(stated(Format::Neighbours, text)), expected);
    }
}

#[test]
fn vertices_named_like_headings_make_no_header() {
    for names in [["h", "i", "j", "k"], ["u", "v", "w", "x"]] {
        let [a, b, c, d] = names;
        let ring = spelt(&[(0, 1), (0, 3), (1, 2), (2, 3)], |it| names[it].to_owned());
        for text in [
            format!("{a}: {b} {d}\n{b}: {a} {c}\n{c}: {b} {d}\n{d}: {a} {c}"),
            format!("{a}: {b}, {d}\n{b}: {a}, {c}\n{c}: {b}, {d}\n{d}: {a}, {c}"),
            format!("{a};{b};{d}\n{b};{a};{c}\n{c};{b};{d}\n{d};{a};{c}"),
            format!("{a} {b} {d}\n{b} {c}\n{c} {d}\n{d}"),
        ] {
            assert_eq!(edges(guessed(&text)), ring, "{text}");
        }
    }
}

#[test]
fn a_hyphen_in_a_vertex_that_stands_alone_is_no_edge() {
    for separator in [" ", ","] {
        let text = "x y\nz y Ulan-Ude\ny\nUlan-Ude".replace(' ', separator);
        assert_eq!(edges(guessed(&text)), "x-y z-y z-Ulan-Ude", "{text}");
    }
}
