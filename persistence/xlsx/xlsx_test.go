package xlsx_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"maps"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/xuri/excelize/v2"
	"pgregory.net/rapid"

	"bedrest/persistence/xlsx"
	"bedrest/rules/scenario"
)

type parts map[string]string

func links(kindsAndTargets ...string) string {
	list := ""
	for i := 0; i < len(kindsAndTargets); i += 2 {
		list += fmt.Sprintf(`<Relationship Id="r%d" Type="urn:any/%s" Target="%s"/>`, i/2, kindsAndTargets[i], kindsAndTargets[i+1])
	}
	return "<Relationships>" + list + "</Relationships>"
}

// pack makes a workbook of one sheet, with some parts replaced.
func pack(t scenario.T, replaced parts) []byte {
	all := parts{
		"_rels/.rels":                links("officeDocument", "xl/workbook.xml"),
		"xl/workbook.xml":            `<workbook><sheets><sheet name="One" sheetId="7" r:id="r0"/></sheets></workbook>`,
		"xl/_rels/workbook.xml.rels": links("worksheet", "sheet.xml", "sharedStrings", "/xl/texts.xml"),
		"xl/texts.xml":               "<sst><si><t>first</t></si><si/><si><r><t>Ald</t></r><r><rPr><b/></rPr><t>ric</t></r><rPh><t>no</t></rPh></si></sst>",
	}
	maps.Copy(all, replaced)
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for name, text := range all {
		part, err := archive.CreateHeader(&zip.FileHeader{Name: name})
		scenario.Must(t, err)
		_, err = part.Write([]byte(text))
		scenario.Must(t, err)
	}
	scenario.Must(t, archive.Close())
	return packed.Bytes()
}

func sheet(rows string) parts {
	return parts{"xl/sheet.xml": "<worksheet><sheetData>" + rows + "</sheetData></worksheet>"}
}

// dump lists every cell that is not blank, then the formulas with no result.
func dump(data []byte) (cells []string, err error) {
	book, err := xlsx.Open(data)
	if err != nil {
		return nil, err
	}
	for _, sheet := range book.Sheets {
		blanks, err := book.Read(sheet, func(row int, values []string) error {
			for column, value := range values {
				if value != "" {
					cells = append(cells, xlsx.Place{Column: column, Row: row}.String()+"="+value)
				}
			}
			return nil
		})
		if err != nil {
			return nil, err
		}
		for column, row := range blanks.Unsolved {
			cells = append(cells, xlsx.Place{Column: column, Row: row}.String()+"?")
		}
	}
	return cells, nil
}

var dialects = []struct {
	name  string
	parts parts
	want  string
}{
	{"shared texts", sheet(`<row r="2"><c r="B2" t="s"><v>0</v></c><c t="s"><v>1</v></c><c r="AA2" s="3" t="s"><v> 2 </v></c></row>`), "B2=first AA2=Aldric"},
	{"no places", sheet(`<row><c><v>1</v></c><c/><c><v>2</v></c></row><row/><row><c t='b'><v>1</v></c></row>`), "A1=1 C1=2 A3=1"},
	{"cells out of order", sheet(`<row><c r="B1"><v>1</v></c><c r="A1"><v>2</v></c><c r="B1"/></row><mergeCell ref="F:G"/>`), "A1=2 B1=1"},
	{"inline text", sheet(`<row><c t="inlineStr"><is><t>a&amp;&#233;<![CDATA[<&]]>_x000D__xD83D__xDC09__x005F_x0041_</t></is></c></row>`), "A1=a&é<&\r🐉_x0041_"},
	{"a date as text", sheet(`<row><c t="d"><v>2027-03-04T00:00:00Z</v></c></row>`), "A1=2027-03-04"},
	{"formulas", sheet(`<row><c><f>1+1</f><v>2</v></c><c t="str"><f>""</f><v></v></c><c t="e"><f>x</f><v>#N/A</v></c><c><f>2+2</f><v/></c></row>`), "A1=2 C1=#N/A D1?"},
	{"prefixes and indents", parts{"XL\\Sheet.xml": "\ufeff<?xml version=\"1.0\"?>\r\n<x:worksheet>\n <x:sheetData><!-- <row> -->\n  <x:row\nr = \"4\" >\n   <x:c>\n    <x:v>5</x:v>\n   </x:c>\n  </x:row>\n </x:sheetData>" +
		"<x:controls><anchor><from><xdr:row>9</xdr:row></from></anchor></x:controls></x:worksheet>\n"}, "A4=5"},
	{"hidden sheets and charts", parts{
		"xl/workbook.xml":            `<?xml version="1.0" encoding="ISO-8859-1"?><workbook><sheets><sheet r:id="r0" state="hidden"/><sheet r:id="r1"/><sheet r:id="r2" state="visible"/></sheets></workbook>`,
		"xl/_rels/workbook.xml.rels": links("worksheet", "gone.xml", "chartsheet", "gone.xml", "worksheet", "../xl/sheet.xml"),
		"xl/sheet.xml":               sheet(`<row><c><v>1</v></c></row>`)["xl/sheet.xml"],
	}, "A1=1"},
}

func TestWhatWritersWrite(t *testing.T) {
	for _, dialect := range dialects {
		if cells, err := dump(pack(t, dialect.parts)); err != nil || strings.Join(cells, " ") != dialect.want {
			t.Errorf("%s: got %q, %v; want %q", dialect.name, cells, err, dialect.want)
		}
	}
}

func TestADamagedWorkbookIsNeverReadInPart(t *testing.T) {
	good := sheet(`<row><c><v>1</v></c></row><row><c t="s"><v>0</v></c></row>`)
	for cut := range len(good["xl/sheet.xml"]) {
		if cells, err := dump(pack(t, parts{"xl/sheet.xml": good["xl/sheet.xml"][:cut]})); err == nil {
			t.Fatalf("cut at %d, it read as %q", cut, cells)
		}
	}
	for want, data := range map[string][]byte{
		"checksum":              bytes.Replace(pack(t, good), []byte("<v>1"), []byte("<v>7"), 1),
		"is missing":            pack(t, nil),
		"text of A1 is missing": pack(t, sheet(`<row><c t="s"><v>3</v></c></row>`)),
		"is not a cell":         pack(t, sheet(`<row><c r="1"><v>1</v></c></row>`)),
		"not UTF-8":             pack(t, sheet("<row><c t=\"str\"><v>\xe9</v></c></row>")),
		"limit of 1 MB":         pack(t, sheet("<row><c><v>"+strings.Repeat("1", 3<<20)+"</v></c></row>")),
		"no workbook":           pack(t, parts{"_rels/.rels": links()}),
	} {
		if _, err := dump(data); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestAnyCellsReadAsExcelizeReadsThem(t *testing.T) {
	text := rapid.OneOf(rapid.String(), rapid.StringMatching(`( |\n|<|&|"|a|_x|000A_|é)*`))
	rapid.Check(t, func(t *rapid.T) {
		written := excelize.NewFile()
		for range rapid.IntRange(0, 20).Draw(t, "cells") {
			at := xlsx.Place{Column: rapid.IntRange(0, 800).Draw(t, "column"), Row: rapid.IntRange(1, 9).Draw(t, "row")}.String()
			value := rapid.OneOf(text.AsAny(), rapid.Int32().AsAny(), rapid.Float64Range(-1e9, 1e9).AsAny(), rapid.Bool().AsAny())
			scenario.Must(t, written.SetCellValue("Sheet1", at, value.Draw(t, "value")))
		}
		data, err := written.WriteToBuffer()
		scenario.Must(t, err)
		got, err := dump(data.Bytes())
		scenario.Must(t, err)
		book, err := excelize.OpenReader(data)
		scenario.Must(t, err)
		rows, err := book.GetRows("Sheet1", excelize.Options{RawCellValue: true})
		scenario.Must(t, err)
		var want []string
		for y, row := range rows {
			for x, value := range row {
				if name, _ := excelize.CoordinatesToCellName(x+1, y+1); value != "" {
					want = append(want, name+"="+value)
				}
			}
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Fatal(diff)
		}
	})
}

func FuzzSheet(f *testing.F) {
	for _, dialect := range dialects {
		for _, text := range dialect.parts {
			f.Add(text)
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, part := range []string{"xl/sheet.xml", "xl/texts.xml"} {
			replaced := sheet("")
			replaced[part] = text
			if cells, err := dump(pack(t, replaced)); err == nil && strings.ToValidUTF8(strings.Join(cells, ""), "") != strings.Join(cells, "") {
				t.Errorf("read %q, which is not text", cells)
			}
		}
	})
}
