package files

import (
	"context"
	"errors"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"bedrest/gui/ui"
	"bedrest/gui/widgets"
	"bedrest/persistence/rosters"
	"bedrest/persistence/sheets"
	"bedrest/rules"
	"bedrest/rules/prose"
)

// Import reads some files, or with none asks for one.
func Import(u *ui.UI, paths ...string) {
	read := func(paths ...string) {
		ui.Compute(u, "Reading", func(ctx context.Context) ([]*sheets.Table, error) { return rosters.Open(ctx, paths...) }, func(tables []*sheets.Table) { previewImport(u, tables) })
	}
	if len(paths) > 0 {
		read(paths...)
		return
	}
	d := widgets.NewDialog("Import characters or a journal", "Preview", ui.MediumDialog)
	file := u.NewPathField("", ".csv", ".tsv", ".txt", ".xlsx", ".md", ".json", ".db", ".xml")
	d.AddParagraph(widgets.Plain, "Characters come from Foundry actors, a Fantasy Grounds db.xml, Obsidian notes, Initiative Tracker or Improved Initiative. "+
		"Drop several at once, or pick their folder. Import them again after a game, and what differs is recorded.")
	d.AddParagraph(widgets.Plain, "Tables come from CSV, XLSX or Markdown, or from cells that you copy. A roster needs a name and HP; a journal needs a date, a character and an event.")
	d.Add(widgets.Captioned("File or folder", file.Container))
	d.AddButton("Paste", func() { PasteCells(u) })
	d.AddButton("A folder…", func() { u.Browse(file) })
	d.OnDropMany, d.OnConfirm = read, func() {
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
	ui.Compute(u, "Reading the cells", func(ctx context.Context) ([]*sheets.Table, error) {
		return rosters.Parse(ctx, "pasted cells", []byte(text))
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
	maxima        *maxHPQuestions
	outcome       *widgets.List
	outcomeRow    fyne.CanvasObject
	// clashed holds once a row has named someone who is in the campaign.
	clashed bool
	years   *yearQuestions
}

// These stand behind the options of the preview's choices.
var (
	tableKinds = []sheets.Kind{sheets.Roster, sheets.Journal}
	clashes    = []sheets.Clash{sheets.UpdateClash, sheets.SkipClash, sheets.RenameClash}
)

func previewImport(u *ui.UI, tables []*sheets.Table) {
	if len(tables[0].Rows) == 0 {
		u.Fail(errors.New("there is nothing in " + tables[0].Source))
		return
	}
	p := &importPreview{
		Dialog: widgets.NewDialog("Import", "Import", ui.WideDialog), ui: u, tables: tables, sheet: widgets.NewSelect(0), header: widgets.NewSelect(0),
		kind: widgets.NewChoice(0, "Roster", "Journal"), clash: widgets.NewChoice(1, "Record what differs, as of today", "Keep the campaign's", "Add under a new name"),
		outcome: widgets.NewList(),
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
	if tables[0].FromTool {
		p.Focus = p.Confirm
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
	p.layout = layout
	p.Clear()
	if !p.table.FromTool {
		p.Add(widgets.Captioned("Sheet", p.sheet), widgets.Captioned("It holds a", p.kind).Weighted(0), widgets.Captioned("Header row", p.header).Weighted(2))
		p.Show(p.sheet, len(p.tables) > 1)
	}
	p.Add(widgets.Captioned("For a name that is already in the campaign", p.clash))
	p.Show(p.clash, p.clashed)
	if !p.table.FromTool {
		p.addColumns()
	}
	p.outcomeRow = p.Add(widgets.Captioned("", p.outcome))
	p.years, p.maxima = newYearQuestions(p.Form), &maxHPQuestions{form: p.Form, fields: map[string]*widgets.Entry{}}
	p.Rearrange()
}

func (p *importPreview) addColumns() {
	const mostColumns, samples = 60, 4
	layout, fields := p.layout, append([]sheets.Field{sheets.Ignored}, p.layout.Kind.Fields()...)
	var columns []widgets.Field
	for column, field := range layout.Fields[:min(len(layout.Fields), mostColumns)] {
		var cells []string
		for _, row := range p.table.Rows[layout.Header+1 : min(len(p.table.Rows), layout.Header+1+samples)] {
			cells = append(cells, prose.OneLine(row.Cell(column)))
		}
		meaning := widgets.NewSelect(slices.Index(fields, field), widgets.Labels(fields, sheets.Field.Title)...)
		meaning.OnEdit = func() { p.layout.Fields[column] = fields[meaning.Index] }
		sample := prose.Join(", ", cells...)
		columns = append(columns, widgets.Captioned(prose.OneLine(p.table.Rows[layout.Header].Cells[column])+" ", widgets.Column(0, meaning,
			widgets.NewSketch(0, 18, func(pen *widgets.Pen) { pen.TextWithin(1, pen.W, 11, sample, widgets.Small().Sized(11)) }))))
	}
	p.AddWrapped(5, columns)
}

func (p *importPreview) preview() {
	c, table, layout := p.ui.Campaign(), p.table, p.layout
	answers := sheets.Answers{Years: p.years.answers(), MaxHP: p.maxima.answers()}
	if p.clashed {
		answers.Clash = clashes[p.clash.Index]
	}
	layout.Fields = slices.Clone(layout.Fields)
	p.readFor = nil
	var (
		after   *rules.Campaign
		notes   []widgets.Note
		refusal error
	)
	ui.Compute(p.ui, "Checking the rows", func(context.Context) (read sheets.Import, _ error) {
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
		p.maxima.ask(read.LackMaxHP)
		differs := errors.Is(refusal, sheets.ErrClash)
		p.clashed = p.clashed || differs || read.Known > 0
		p.Show(p.clash, p.clashed)
		switch {
		case differs:
			p.clash.SetChoices(slices.Index(clashes, sheets.UpdateClash), p.clash.Options...)
			p.preview()
		case refusal != nil:
			p.showOutcome(c, &rules.Change{})
			p.SetPreview(ui.ErrorNote(refusal))
		default:
			p.read, p.readFor = read, c
			p.showOutcome(after, &p.read.Change)
			p.SetPreview(notes...)
		}
	})
}

// showOutcome lists each character and entry that the import would add.
func (p *importPreview) showOutcome(after *rules.Campaign, ch *rules.Change) {
	const rowHeight, whatAt = 24, 190
	t, count, mostShown := prose.For(after), len(ch.Put)+len(ch.Add), 4
	if p.table.FromTool || p.clashed {
		mostShown = 8
	}
	rows := widgets.UniformRows(count, rowHeight, func(pen *widgets.Pen, row int, b widgets.Box) {
		var line prose.Line
		if row < len(ch.Put) {
			h := after.History(ch.Put[row].ID)
			s := h.On(max(after.Today, h.Joined))
			line = prose.Line{When: prose.Vitals(&s), Who: h.Name, What: prose.Join(", ", prose.Profile(h, &s), s.Party)}
		} else {
			line = t.Recorded(ch.Add[row-len(ch.Put):][:1])[0]
		}
		right := pen.TextRight(b.Right()-widgets.Margin, b.Middle(), line.When, widgets.Small())
		pen.TextWithin(0, whatAt-widgets.Gap, b.Middle(), line.Who, widgets.Body().Strong())
		pen.TextWithin(whatAt, right-widgets.Gap, b.Middle(), line.What, widgets.Body())
		pen.Rule(0, b.Y, b.W)
	})
	rows.Selectable = nil
	p.outcome.Minimum.Height = float32(min(count, mostShown)) * rowHeight
	p.outcome.Set(rows)
	p.MoveToEnd(p.outcomeRow)
	p.Rearrange()
}

func describeImport(before, after *rules.Campaign, read *sheets.Import) []widgets.Note {
	const mostShown = 5
	notes := []widgets.Note{{Text: read.Summary, Tone: widgets.Strong}}
	for _, text := range read.Warnings[:min(len(read.Warnings), mostShown)] {
		notes = append(notes, widgets.Note{Text: text, Tone: widgets.Warning})
	}
	if len(read.Warnings) > mostShown {
		notes = append(notes, widgets.Note{Text: prose.Count(len(read.Warnings), "warning") + " in all.", Tone: widgets.Warning})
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
			p.ui.Toast.Say("Imported: " + p.read.Summary)
		})
	}
}
