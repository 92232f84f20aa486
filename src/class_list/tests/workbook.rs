use std::io::{Cursor, Write};

use rust_xlsxwriter::{ExcelDateTime, Format, Workbook, Worksheet};

use super::*;

/// Rows are parted by `;`, and cells by `,`. A cell that is a number is written as one.
fn sheet<'a>(book: &'a mut Workbook, name: &str, rows: &str) -> &'a mut Worksheet {
    let sheet = book.add_worksheet().set_name(name).unwrap();
    for (row, cells) in (0..).zip(rows.split(';')) {
        for (column, cell) in (0..).zip(cells.split(',')) {
            match cell.parse::<f64>() {
                Ok(number) => sheet.write(row, column, number).unwrap(),
                Err(_) => sheet.write(row, column, cell).unwrap(),
            };
        }
    }
    sheet
}

fn read_book(mut book: Workbook) -> Result<ClassList, Error> {
    read(&book.save_to_buffer().unwrap(), None)
}

fn zip_of(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Each row is its count of repeats, and its cells with theirs.
fn ods(rows: &[(u32, &[(u32, &str)])]) -> Vec<u8> {
    let mut content = String::from(r#"<table:table table:name="Sheet1">"#);
    for (repeats, cells) in rows {
        content += &format!(r#"<table:table-row table:number-rows-repeated="{repeats}">"#);
        for (repeats, text) in *cells {
            content += &format!(r#"<table:table-cell table:number-columns-repeated="{repeats}""#);
            content += &match *text {
                "" => "/>".to_owned(),
                _ => format!(r#" office:value-type="string"><text:p>{text}</text:p></table:table-cell>"#),
            };
        }
        content += "</table:table-row>";
    }
    zip_of(&[
        ("mimetype", b"application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", b""),
        ("content.xml", (content + "</table:table>").as_bytes()),
    ])
}

fn compound_file(stream: &str, bytes: &[u8]) -> Vec<u8> {
    let mut file = cfb::CompoundFile::create(Cursor::new(Vec::new())).unwrap();
    file.create_stream(stream).unwrap().write_all(bytes).unwrap();
    file.into_inner().into_inner()
}

#[test]
fn cells_are_read_as_excel_shows_them() {
    let mut book = Workbook::new();
    let rows = "学生名单;班级,学号,姓名;,202401020304,王 芳;,,=1+1;,3,<b>;;,9,张伟;合计,,4";
    let sheet = sheet(&mut book, "名单", rows);
    sheet.merge_range(2, 0, 4, 0, "一班", &Format::new()).unwrap();
    sheet.write_with_format(3, 1, 7, &Format::new().set_num_format("000")).unwrap();
    let date = ExcelDateTime::from_ymd(2024, 3, 2).unwrap();
    sheet.write_with_format(6, 0, date, &Format::new().set_num_format("m-d")).unwrap();
    // Formatted, far away, and empty.
    sheet.write_blank(1_000_000, 16_000, &Format::new().set_bold()).unwrap();
    let list = read_book(book).unwrap();
    assert_eq!(pupils(&list), "王芳/一班/202401020304 | =1+1/一班/007 | <b>/一班/3 | 张伟/3-2/9");
    assert_eq!(notes(&list)[3], "sheet “名单”: row 8: left out, as no pupil is named there");
}

#[test]
fn each_sheet_is_a_class_unless_it_is_something_else() {
    let mut book = Workbook::new();
    sheet(&mut book, "填写须知", "请如实填写");
    sheet(&mut book, "一班", "姓名;王芳");
    sheet(&mut book, "二班", "姓名;王芳");
    sheet(&mut book, "去年", "姓名;李明").set_hidden(true);
    sheet(&mut book, "教师名单", "姓名;张敏");
    sheet(&mut book, "Sheet6", "姓名;张伟");
    sheet(&mut book, "Sheet7", "");
    let list = read_book(book).unwrap();
    assert_eq!(pupils(&list), "王芳/一班 | 王芳/二班 | 张伟");
    assert_eq!(
        notes(&list),
        [
            "sheet “填写须知”: left out, as it has no column headed Name",
            "sheet “去年”: left out, as it is hidden",
            "sheet “教师名单”: left out, as it lists adults",
            "sheet “一班”: its name is taken as the group",
            "sheet “二班”: its name is taken as the group",
        ]
    );
}

#[test]
fn other_programs_files_give_the_same_pupils() {
    for bytes in [
        &include_bytes!("../../../tests/data/class-lists/sample.xls")[..],
        include_bytes!("../../../tests/data/class-lists/sample.ods"),
    ] {
        let list = read(bytes, None).unwrap();
        assert_eq!(pupils(&list), "王芳/三(2)班/2024001 | 李玥/三(2)班/007 | 王芳/三(3)班/2024003");
        assert_eq!(list.entries[0].row, 4);
        assert_eq!(refusal(read(&bytes[..bytes.len() / 2], None)), (None, Cause::Damaged));
    }
}

#[test]
fn a_file_that_cannot_be_opened_says_why() {
    assert_eq!(refusal(read(&zip_of(&[("word/document.xml", b"<w/>")]), None)).1, Cause::Damaged);
    assert_eq!(refusal(read(&compound_file("EncryptedPackage", b"?"), None)).1, Cause::Password);
    assert_eq!(refusal(read(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x01\0\0\0\x01", None)).1, Cause::OtherFormat);
}

#[test]
fn a_small_file_cannot_stand_for_a_huge_one() {
    let mut book = Workbook::new();
    sheet(&mut book, "名单", "姓名;王芳").write(1_000_000, 16_000, "x").unwrap();
    assert_eq!(refusal(read_book(book)), (Some(1_000_001), Cause::TooManyCells));

    // LibreOffice itself repeats empty cells to the sheet's edge.
    let padded = ods(&[(1, &[(1, "姓名"), (16_000, "")]), (2, &[(1, "王芳")]), (1_000_000, &[(16_000, "")])]);
    assert_eq!(pupils(&read(&padded, None).unwrap()), "王芳 | 王芳");
    assert_eq!(refusal(read(&ods(&[(9_000, &[(9_000, "x")])]), None)).1, Cause::TooManyCells);
    let corners = ods(&[(1, &[(9_000, ""), (1, "x")]), (9_000, &[(1, "")]), (1, &[(1, "x")])]);
    assert_eq!(refusal(read(&corners, None)).1, Cause::TooManyCells);
    let long = "x".repeat(30_000);
    assert_eq!(unpacked::check_zip(&ods(&[(9_000, &[(100, &long)])])), Err(Cause::TooLargeUnpacked));
}

#[test]
fn an_xls_is_measured_by_the_strings_that_its_cells_share() {
    let record =
        |kind: u16, data: &[u8]| [&kind.to_le_bytes(), &(data.len() as u16).to_le_bytes(), data].concat();
    // The string `a`, and then one of 12,000 letters, whose second part is wide.
    let strings = record(0xfc, &[&[0; 8][..], b"\x01\0\0a\xe0\x2e\0", &[b'x'; 8000]].concat());
    let rest = record(0x3c, &[1; 8001]);
    let check = |string: u8| {
        let cells = record(0xfd, &[0, 0, 0, 0, 0, 0, string, 0, 0, 0]).repeat(3000);
        unpacked::check_xls(&compound_file("Workbook", &[&strings[..], &rest, &cells].concat()))
    };
    assert_eq!([check(0), check(1)], [Ok(()), Err(Cause::TooLargeUnpacked)]);
}

#[test]
fn a_zip_is_unpacked_only_as_far_as_the_limit() {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let mut one = zip::ZipArchive::new(Cursor::new(zip_of(&[("zeros", &vec![0; 1 << 20])]))).unwrap();
    for copy in 0..33 {
        zip.raw_copy_file_rename(one.by_index_raw(0).unwrap(), format!("{copy}.xml")).unwrap();
    }
    assert_eq!(refusal(read(&zip.finish().unwrap().into_inner(), None)), (None, Cause::TooLargeUnpacked));
}
