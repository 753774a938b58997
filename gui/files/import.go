package files

import (
	"context"
	"errors"
	"slices"
	"strings"

	"bedrest/gui/ui"
	"bedrest/gui/widgets"
	"bedrest/persistence/sheets"
	"bedrest/rules"
	"bedrest/rules/prose"
)

// Import reads a file, or with no path asks for one.
func Import(u *ui.UI, path string) {
	read := func(path string) {
		ui.Compute(u, "Reading the file", func(ctx context.Context) ([]*sheets.Table, error) { return sheets.Open(ctx, path) }, func(tables []*sheets.Table) { previewImport(u, tables) })
	}
	if path != "" {
		read(path)
		return
	}
	d := widgets.NewDialog("Import a roster or a journal", "Preview", ui.MediumDialog)
	file := u.NewPathField("", ".csv", ".tsv", ".txt", ".xlsx")
	d.AddParagraph(widgets.Plain, "Choose or drop a CSV, TSV or XLSX file, or copy cells in a spreadsheet and press Paste. A roster needs a name and HP; a journal needs a date, a character and an event.")
	d.Add(widgets.Captioned("File", file.Container))
	d.AddButton("Paste", func() { PasteCells(u) })
	d.OnDrop, d.OnConfirm = read, func() {
		if file.Value() == "" {
			u.Fail(errors.New("type a file's path, or browse for it"))
		} else {
			read(file.Value())
		}
	}
	file.OnPicked = d.OnConfirm
	u.Dialogs.Show(d)
}

// PasteCells previews an import of the clipboard.
func PasteCells(u *ui.UI) {
	text := u.App.Clipboard().Content()
	ui.Compute(u, "Reading the cells", func(context.Context) ([]*sheets.Table, error) {
		table, err := sheets.ParseText("pasted cells", []byte(text))
		return []*sheets.Table{table}, err
	}, func(tables []*sheets.Table) { previewImport(u, tables) })
}

// importPreview shows how a table will be read, and lets its columns be reassigned.
type importPreview struct {
	*widgets.Dialog
	ui            *ui.UI
	tables        []*sheets.Table
	table         *sheets.Table
	layout        sheets.Layout
	sheet, header *widgets.Select
	kind, clash   *widgets.Choice
	read          sheets.Import
	readFor       *rules.Campaign // nil while the table cannot be read
	clashed       bool
	years         *yearQuestions
}

// These stand behind the options of the preview's choices.
var (
	tableKinds = []sheets.Kind{sheets.Roster, sheets.Journal}
	clashes    = []sheets.Clash{sheets.RefuseClash, sheets.SkipClash, sheets.RenameClash}
)

func previewImport(u *ui.UI, tables []*sheets.Table) {
	if len(tables[0].Rows) == 0 {
		u.Fail(errors.New("there is nothing in " + tables[0].Source))
		return
	}
	p := &importPreview{
		Dialog: widgets.NewDialog("Import", "Import", ui.WideDialog), ui: u, tables: tables, sheet: widgets.NewSelect(0), header: widgets.NewSelect(0),
		kind: widgets.NewChoice(0, "Roster", "Journal"), clash: widgets.NewChoice(0, "Stop", "Keep the campaign's", "Add under a new name"),
	}
	for _, t := range tables {
		p.sheet.SetChoices(0, append(p.sheet.Options, t.Sheet)...)
	}
	reread := func() { p.showLayout(sheets.As(tableKinds[p.kind.Index], p.table, p.header.Index)) }
	p.sheet.OnEdit, p.kind.OnEdit, p.header.OnEdit = p.showTable, reread, reread
	p.OnChange, p.OnConfirm, p.HoldsWork = p.preview, p.confirm, true
	p.showTable()
	if len(tables) == 1 {
		p.Focus = p.kind
	}
	u.Dialogs.CloseAll()
	u.Dialogs.Show(p.Dialog)
	p.preview()
}

func (p *importPreview) showTable() {
	p.table = p.tables[p.sheet.Index].Headed()
	p.Title = "Import " + p.table.Source
	layout := sheets.Detect(p.table)
	var rows []string
	for _, row := range p.table.Rows[:min(len(p.table.Rows), max(10, layout.Header+1))] {
		rows = append(rows, prose.OneLine(strings.Join(row.Cells[:min(len(row.Cells), 8)], ", ")))
	}
	p.header.SetChoices(layout.Header, rows...)
	p.kind.SetChoices(slices.Index(tableKinds, layout.Kind), p.kind.Options...)
	p.showLayout(layout)
}

func (p *importPreview) showLayout(layout sheets.Layout) {
	const mostColumns, samples = 60, 4
	p.layout = layout
	p.Clear()
	p.Add(widgets.Captioned("Sheet", p.sheet), widgets.Captioned("It holds a", p.kind).Weighted(0), widgets.Captioned("Header row", p.header).Weighted(2))
	p.Show(p.sheet, len(p.tables) > 1)
	p.Add(widgets.Captioned("A name that is already in the campaign", p.clash))
	p.Show(p.clash, p.clashed)
	fields, options := append([]sheets.Field{sheets.Ignored}, layout.Kind.Fields()...), []string(nil)
	for _, field := range fields {
		options = append(options, field.Title())
	}
	var columns []widgets.Field
	for column, field := range layout.Fields[:min(len(layout.Fields), mostColumns)] {
		var cells []string
		for _, row := range p.table.Rows[layout.Header+1 : min(len(p.table.Rows), layout.Header+1+samples)] {
			if column < len(row.Cells) {
				cells = append(cells, prose.OneLine(row.Cells[column]))
			}
		}
		meaning := widgets.NewSelect(slices.Index(fields, field), options...)
		meaning.OnEdit = func() { p.layout.Fields[column] = fields[meaning.Index] }
		sample := prose.Join(", ", cells...)
		columns = append(columns, widgets.Captioned(prose.OneLine(p.table.Rows[layout.Header].Cells[column])+" ", widgets.Column(0, meaning,
			widgets.NewSketch(0, 18, func(pen *widgets.Pen) { pen.TextWithin(1, pen.W, 11, sample, widgets.Small().Sized(11)) }))))
	}
	p.AddWrapped(5, columns)
	p.years = newYearQuestions(p.Form)
	p.Rearrange()
}

func (p *importPreview) preview() {
	c, table, layout := p.ui.Campaign(), p.table, p.layout
	answers := sheets.Answers{Clash: clashes[p.clash.Index], Years: p.years.answers()}
	layout.Fields = slices.Clone(layout.Fields)
	p.readFor = nil
	var (
		notes   []widgets.Note
		refusal error
	)
	ui.Compute(p.ui, "Checking the rows", func(context.Context) (read sheets.Import, _ error) {
		var after *rules.Campaign
		read, refusal = sheets.Read(c, table, layout, answers)
		if refusal == nil {
			read.Change = c.AssignSeq(read.Change)
			after, refusal = c.With(read.Change)
		}
		if refusal == nil {
			notes = describeImport(c, after, &read)
		}
		return read, nil
	}, func(read sheets.Import) {
		p.years.ask(c.Calendar, read.Questions)
		p.clashed = p.clashed || errors.Is(refusal, sheets.ErrClash)
		p.Show(p.clash, p.clashed)
		if refusal != nil {
			p.SetPreview(ui.ErrorNote(refusal))
			return
		}
		p.read, p.readFor = read, c
		p.SetPreview(notes...)
	})
}

func describeImport(before, after *rules.Campaign, read *sheets.Import) []widgets.Note {
	const mostShown = 3
	t, ch := prose.For(after), &read.Change
	notes := []widgets.Note{{Text: read.Summary, Tone: widgets.Strong}}
	for _, who := range ch.Put[:min(len(ch.Put), mostShown)] {
		h := after.History(who.ID)
		s := h.On(max(after.Today, h.Joined))
		notes = append(notes, widgets.Note{Text: h.Name + ": " + prose.Join(", ", prose.Profile(h, &s), prose.Vitals(&s), s.Party), Tone: widgets.Quiet})
	}
	for i := 0; i < min(len(ch.Add), mostShown) && len(ch.Put) == 0; i++ {
		e := &ch.Add[i]
		notes = append(notes, widgets.Note{Text: prose.Join(", ", t.Date(e.Day), after.NameOf(e.Who)) + ". " + t.Entry(e, after.StepOf(e)), Tone: widgets.Quiet})
	}
	for _, text := range read.Warnings {
		notes = append(notes, widgets.Note{Text: text, Tone: widgets.Warning})
	}
	return append(notes, ui.ConsequenceNotes(before, after, "The import", true)...)
}

func (p *importPreview) confirm() {
	switch {
	case p.readFor != p.ui.Campaign():
		p.preview()
	case p.read.Change.Empty():
		p.Close()
		p.ui.Toast.Say("Nothing new to import.")
	default:
		p.ui.Commit(p.read.Change, func() {
			p.Close()
			p.ui.Toast.Say(prose.Join(" ", append([]string{"Imported: " + p.read.Summary}, p.read.Warnings...)...))
		})
	}
}
