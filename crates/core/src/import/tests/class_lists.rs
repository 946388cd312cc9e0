use super::*;
use crate::import::class_list;

fn names(text: &str, columns: &[&str]) -> Result<String, LoadError> {
    let columns = Vec::from_iter(columns.iter().map(|it| it.to_string()));
    Ok(class_list(text.as_bytes(), &columns)?.0.join("|"))
}

#[test]
fn only_the_names_are_read() {
    for text in [
        "Ann Lee\n\n# absent: Cy\nBob  Ray\n",
        "Full name\r\nAnn Lee\r\nBob Ray\r\n",
        "Ann Lee,\nBob Ray,\n",
        "Students\nName;Grade\nAnn Lee;C\nBob Ray;A",
        "Name,Email,Grade\nAnn Lee,ann@school.example,C\nBob Ray,bob@school.example,A",
        "#,Name,Parent name\n1,Ann Lee,Eve Lee\n2,Bob Ray,Joe Ray",
        "Class 7B\n\nStudent\tfirst_name\tLast Name\n17\tAnn\tLee\n23\tBob\tRay",
        "sep=;\n№;Ф.И.О.;Оценка\n1;\"Ann Lee\";4,5\n№;Ф.И.О.;Оценка\n2;Bob Ray;3,5",
        "| Name | Grade |\n|---|---|\n| Ann Lee | C |\n| Bob Ray | A |",
    ] {
        assert_eq!(names(text, &[]).as_deref(), Ok("Ann Lee|Bob Ray"), "{text}");
    }
}

#[test]
fn columns_that_no_header_explains_are_a_question() {
    for (text, answer) in [
        ("Ann Lee,C\nBob Ray,A", &["1"][..]),
        ("Ann Lee,student\nBob Ray,student", &["1"]),
        ("Ann Lee C\nBob Ray A-", &["1"]),
        ("Ann Lee 85%\nBob Ray", &["1"]),
        ("Lee, Ann\nRay, Bob", &["2", "1"]),
        ("Name\nLee, Ann\nRay, Bob", &["2", "1"]),
        ("Ann Lee\nBob Ray;A", &["1"]),
        ("Nr;Schüler\n1;Ann Lee\n2;Bob Ray", &["schüler"]),
    ] {
        let error = names(text, &[]).unwrap_err();
        assert!(
            matches!(error.question(), Some(Question::NameColumns(_))),
            "{text}"
        );
        assert_eq!(names(text, answer).as_deref(), Ok("Ann Lee|Bob Ray"));
    }
}

#[test]
fn a_refusal_names_the_row_or_the_column() {
    for (text, columns, cause) in [
        (
            "Ann\nBob <bob@school.example>",
            &[][..],
            "line 2, column 1: a name here would carry",
        ),
        (
            "Name Grade\nAnn C",
            &[],
            "line 1, column 1: a name here would carry",
        ),
        (
            "Name,Email\nAnn,ann@school.example",
            &["Email"],
            "an address",
        ),
        (
            "Name,Grade\nAnn,C\n,A",
            &[],
            "line 3, column 1: this row has no name",
        ),
        ("Name,Grade\nAnn,C", &["3"], "no column “3”"),
    ] {
        let said = names(text, columns).unwrap_err().to_string();
        assert!(said.contains(cause), "{text}: {said}");
    }
}

#[test]
fn an_initial_stays_in_its_name() {
    assert_eq!(names("Ann C.\nBob R", &[]).as_deref(), Ok("Ann C.|Bob R"));
    assert_eq!(names("Ann C\nBob", &["1", "2"]).as_deref(), Ok("Ann C|Bob"));
}
