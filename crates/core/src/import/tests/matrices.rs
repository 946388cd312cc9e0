use super::*;

#[test]
fn random_adjacency_matrices_read_back_in_every_dress() {
    let mut rng = Rng::new(8);
    for _ in 0..600 {
        let size = 4 + rng.below(6);
        let pairs = random_pairs(size, &mut rng);
        let (has_top, has_side) = (rng.below(2) == 0, rng.below(2) == 0);
        let separator = rng.pick(&[",", ";", "\t", " ", ", "]).unwrap();
        let dresses = [["0", "1"], ["0.0", "1.0"], ["-", "12"], ["", "1"]];
        let [zero, one] = dresses[rng.below(if separator == " " { 3 } else { 4 })];
        let name = |vertex: usize| match has_top || has_side {
            true => format!("town{vertex}"),
            false => (vertex + 1).to_string(),
        };
        let mut lines = Vec::new();
        if has_top {
            let corner = has_side.then(String::new);
            lines.push(
                corner
                    .into_iter()
                    .chain((0..size).map(name))
                    .collect::<Vec<_>>(),
            );
        }
        for from in 0..size {
            let is_edge = |to: usize| pairs.contains(&(from.min(to), from.max(to)));
            let entries = (0..size).map(|to| if is_edge(to) { one } else { zero }.to_owned());
            lines.push(
                has_side
                    .then(|| name(from))
                    .into_iter()
                    .chain(entries)
                    .collect(),
            );
        }
        let text: String = lines.iter().map(|it| it.join(separator) + "\n").collect();
        assert_eq!(edges(guessed(&text)), spelt(&pairs, name), "{text}");
        assert_eq!(
            edges(stated(Format::Matrix, &text)),
            spelt(&pairs, name),
            "{text}"
        );
    }
}

#[test]
fn matrices_read_as_programs_and_people_write_them() {
    for (text, expected) in [
        ("[[0 1 0]\n [1 0 1]\n [0 1 0]]", "1-2 2-3"),
        ("3\n0 1 0\n1 0 1\n0 1 0", "1-2 2-3"),
        ("My matrix\n\n0;1,5;0\n1,5;0;2\n0;2;0", "1-2 2-3"),
        ("0 1 0\n0 0 1\n0 0 0", "1-2 2-3"),
        ("1 1 0\n1 0 1\n0 1 0", "1-1 1-2 2-3"),
        (",1,,\n1,,,1\n,,,\n,1,,", "1-2 2-4"),
        (",0,1,2\n0,0,1,0\n1,1,0,1\n2,0,1,0", "0-1 1-2"),
        ("0 1 2 3\n1 0 1 0\n2 1 0 1\n3 0 1 0", "1-2 2-3"),
        ("town,u,v,w\nu,0,1,0\nv,1,0,1\nw,0,1,0", "u-v v-w"),
        (",B,A,c\nA,0,0,1\nc,1,1,0\nB,0,0,1", "A-c c-B"),
        (",OMSK,UFA\nOmsk,0,1\nUfa,1,0", "Omsk-Ufa"),
        ("Graph 1, order 3.\n0 1 0\n1 0 1\n0 1 0", "1-2 2-3"),
        (",,A,B\n,A,0,1\n,B,1,0", "A-B"),
        ("  e1 e2 e3\nA 1 0 1\nc -1 1 0\nB 0 -1 -1", "A-c c-B A-B"),
        ("A,c,B\n1,1,0\n0,1,1\n1,0,1\n1,0,1", "A-c c-B A-B A-B"),
    ] {
        assert_eq!(edges(guessed(text)), expected, "{text}");
    }
    assert!(notices(guessed("0 1 1\n1 0 0\n0 1 0")).contains("from one end only"));
}

#[test]
fn small_whole_numbers_are_weights_or_counts_as_the_user_says() {
    let konigsberg = "0 2 2 1\n2 0 0 1\n2 0 0 1\n1 1 1 0";
    let choice = Question::Format(vec![Format::Matrix, Format::EdgeCounts]);
    assert_eq!(question(konigsberg), Some(choice));
    assert_eq!(
        edges(stated(Format::EdgeCounts, konigsberg)),
        "1-2 1-2 1-3 1-3 1-4 2-4 3-4"
    );
    assert_eq!(
        edges(stated(Format::Matrix, konigsberg)),
        "1-2 1-3 1-4 2-4 3-4"
    );
    assert!(notices(stated(Format::Matrix, konigsberg)).contains("as one edge"));
    assert!(
        edges(stated(Format::EdgeCounts, "0 3e18\n3e18 0")).contains("more edges than the limit")
    );
    assert!(edges(stated(Format::EdgeCounts, "0 1.5\n1 0")).contains("whole number"));
}

#[test]
fn a_broken_matrix_is_a_question_and_then_an_error_that_names_the_fault() {
    for (text, fault) in [
        (
            "0 1 1 0\n1 0 1\n1 1 0 1\n0 1 0 0",
            "line 2, column 1: the number of entries",
        ),
        (
            ",A,B,c,d\nA,0,?,1,0\nB,1,0,1,1\nc,1,1,0,1\nd,0,1,1,0",
            "found `?`",
        ),
        ("0,1,1,0\n1,O,1,1\n1,1,0,1\n0,1,1,0", "found `O`"),
        ("0 1 1 0\n1 0 1 1\n1 1 0 0", "3 by 4"),
        (
            "Roads\ntown,x,y,z\n,km,m,mi\nx,0,1,0\ny,1,0,1\nz,0,1,0",
            "line 1",
        ),
        (
            ",A,B,c\nA,0,5,x\nB,5,0,7\nc,3,7,0",
            "expected a number, found `x`",
        ),
        (
            ",A,B,c\nA,0,1,1\nB,1,0,1\nd,1,0,0",
            "the row “d” has no column",
        ),
    ] {
        let offered = question(text);
        assert!(
            matches!(&offered, Some(Question::Format(it)) if it.contains(&Format::Matrix)),
            "{text}: {offered:?}"
        );
        let said = edges(stated(Format::Matrix, text));
        assert!(said.contains(fault), "{said}");
    }
    let square = "1 1 0\n1 0 1\n0 1 1";
    assert_eq!(
        question(square),
        Some(Question::Format(vec![Format::Matrix, Format::Incidence]))
    );
    assert_eq!(edges(stated(Format::Incidence, square)), "1-2 1-3 2-3");
    assert!(edges(stated(Format::Incidence, "1 1\n1 0\n1 1")).contains("column 1"));
}

#[test]
fn a_row_of_units_never_becomes_a_vertex() {
    for text in [
        "A,c,B\nkm,km,km\n0,1,0\n1,0,1\n0,1,0",
        ",A,c,B\n,km,km,km\nA,0,1,0\nc,1,0,1\nB,0,1,0",
    ] {
        assert!(load(text).unwrap_err().question().is_some(), "{text}");
    }
}

#[test]
fn totals_that_are_so_named_and_add_up_are_passed_over() {
    for text in [
        ",A,c,B,Total\nA,0,15,0,15\nc,15,0,1,16\nB,0,1,0,1\nTotal,15,16,1,32",
        ",Сумма,A,c,B\nСумма,,15,16,1\nA,15,0,15,0\nc,16,15,0,1\nB,1,0,1,0",
    ] {
        assert_eq!(edges(load(text)), "A-c c-B", "{text}");
        assert!(notices(load(text)).contains("taken for totals"));
    }
}

#[test]
fn an_incidence_matrix_two_wide_or_two_tall_is_a_question() {
    let choice = Question::Format(vec![Format::Incidence, Format::Edges]);
    for (text, expected) in [
        ("1 0\n1 1\n0 1", "1-2 2-3"),
        ("1,0\n-1,1\n0,-1\n0,0", "1-2 2-3"),
        ("Roads\ne1;e2\n1;0\n1;1\n0;1", "1-2 2-3"),
        ("A 1 0\nc 1 1\nB 0 1", "A-c c-B"),
        ("1 1 0\n0 1 1", "1-2 2-3"),
        ("A,B\n1,1\n1,1\n1,1", "A-B A-B A-B"),
    ] {
        assert_eq!(question(text).as_ref(), Some(&choice), "{text}");
        assert_eq!(edges(stated(Format::Incidence, text)), expected, "{text}");
    }
    for (text, expected) in [
        ("1 2\n1 0", "1-2 1-0"),
        ("A 1\nB 1", "A-1 B-1"),
        ("from,to\n1,0\n1,1\n1,0", "1-0 1-1 1-0"),
    ] {
        assert_eq!(edges(guessed(text)), expected, "{text}");
    }
}
