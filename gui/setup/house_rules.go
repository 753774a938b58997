package setup

import (
	"io"
	"slices"

	"bedrest/gui/ui"
	"bedrest/gui/widgets"
	"bedrest/persistence/houserules"
	"bedrest/rules"
	"bedrest/rules/calendar"
	"bedrest/rules/prose"
	"bedrest/rules/ruleset"
)

const houseRulesWidth, exampleWidth = 630, 300

// houseRules edits the rules in force, beside a live example.
type houseRules struct {
	*ui.ChangeDialog
	opened, edited ruleset.RuleSet
	rows           []*settingRow
	preset         *widgets.Select
	when           *widgets.Choice
	from           *ui.DateField
	example        *ruleExample
	earlier        map[calendar.Day]*widgets.Select
	// afflictions is the list of a file that was loaded, or nil.
	afflictions []ruleset.Affliction
}

func presetTitles() (titles []string) {
	for _, preset := range ruleset.Presets() {
		titles = append(titles, preset.Title)
	}
	return titles
}

// EditHouseRules asks for changes to the rules.
func EditHouseRules(u *ui.UI) {
	c := u.Campaign()
	d := &houseRules{
		ChangeDialog: u.NewChangeDialog("House rules", "Apply", houseRulesWidth), opened: *c.Rules.On(c.Today), edited: *c.Rules.On(c.Today),
		when: widgets.NewChoice(0, "From a date", "From the start"), from: u.NewDateField(c.Today), example: newRuleExample(), earlier: map[calendar.Day]*widgets.Select{},
	}
	d.preset = widgets.NewSelect(d.edited.NearestPreset(), presetTitles()...)
	d.preset.OnEdit = func() { d.load(ruleset.Presets()[d.preset.Index].Rules) }
	d.Add(widgets.Captioned("Preset", d.preset), widgets.Captioned("Changes apply", d.when).Weighted(0), d.from.Captioned("From").Weighted(1.2))
	section := ""
	for _, setting := range prose.Settings(&d.edited) {
		if setting.Section != section {
			section = setting.Section
			d.AddParagraph(widgets.Section, section)
		}
		row := newSettingRow(setting)
		d.rows = append(d.rows, row)
		d.Add(widgets.Captioned("", row.label).Weighted(2.2), widgets.Captioned("", row.control))
	}
	d.addEditions()
	d.SetAside(d.example, exampleWidth)
	d.AddButton("Save to a file…", d.save)
	d.AddButton("Load a file…", d.askForFile)
	d.OnDrop, d.Describe = d.loadFile, d.describeChange
	d.Open(d.change)
}

func (d *houseRules) addEditions() {
	book := d.UI.Campaign().Rules
	for i, edition := range book[1:] {
		if i == 0 {
			d.AddParagraph(widgets.Section, "Changes so far")
		}
		d.earlier[edition.From] = widgets.NewSelect(0, "Keep", "Withdraw", "Apply from the start")
		text := "From " + d.UI.Campaign().Calendar.Text(edition.From) + ". " + prose.Join(". ", prose.RuleChanges(book[i].Rules, edition.Rules)...) + "."
		d.Add(widgets.Captioned("", widgets.NewNotes(houseRulesWidth*0.66, widgets.Note{Text: text})).Weighted(2.2), widgets.Captioned("", d.earlier[edition.From]))
	}
}

// load shows another rule set, with one preview at the end and not one for each setting.
func (d *houseRules) load(set ruleset.RuleSet) {
	build := d.Build
	d.Build = nil
	for i, setting := range prose.Settings(&set) {
		d.rows[i].set(setting)
	}
	d.Build = build
}

func (d *houseRules) read() error {
	var read ui.FormReader
	preset := ruleset.Presets()[d.preset.Index]
	for i, usual := range prose.Settings(&preset.Rules) {
		d.rows[i].read(&read, usual, preset.Title)
	}
	read.Check(d.edited.Validate())
	if read.Err == nil {
		d.example.show(d.edited)
	}
	return read.Err
}

func (d *houseRules) change() (rules.Change, error) {
	c := d.UI.Campaign()
	from := -calendar.Never
	read := ui.FormReader{Err: d.read()}
	d.Show(d.from.Container, d.when.Index == 0)
	if d.when.Index == 0 {
		from = read.Date(d.from)
	}
	if read.Err != nil {
		return rules.Change{}, read.Err
	}
	book := c.Rules
	for _, edition := range slices.Backward(c.Rules[1:]) {
		switch answer := d.earlier[edition.From]; {
		case answer == nil:
		case answer.Index == 1:
			book = book.Withdraw(edition.From)
		case answer.Index == 2:
			book = book.Amend(-calendar.Never, book.On(edition.From-1), book.On(edition.From))
		}
	}
	ch := rules.Change{Name: "Change the house rules", Rules: book.Amend(from, &d.opened, &d.edited)}
	if slices.Equal(ch.Rules, c.Rules) {
		ch.Rules = nil
	}
	if d.afflictions != nil && !slices.Equal(d.afflictions, c.Settings.Afflictions) {
		ch.Settings = c.Settings.WithAfflictions(d.afflictions)
	}
	return ch, nil
}

func (d *houseRules) describeChange(after *rules.Campaign, ch rules.Change) []widgets.Note {
	switch {
	case ch.Settings != nil:
		return []widgets.Note{{Text: "The file's list of " + prose.Count(len(d.afflictions), "affliction") + " replaces the campaign's."}}
	case ch.Rules == nil && len(d.earlier) > 0:
		return []widgets.Note{{Text: "Nothing is changed yet. To withdraw or backdate an earlier change, see the end of the list.", Tone: widgets.Quiet}}
	case ch.Rules == nil:
		return []widgets.Note{{Text: "Nothing is changed yet.", Tone: widgets.Quiet}}
	case !prose.ChangesToday(d.UI.Campaign(), after):
		return []widgets.Note{{Text: "Nobody's HP or dates change today."}}
	}
	return nil
}

func (d *houseRules) save() {
	if err := d.read(); err != nil {
		d.UI.Fail(err)
		return
	}
	set := houserules.File{Rules: d.edited, Afflictions: d.UI.Campaign().Settings.WithAfflictions(d.afflictions).Afflictions}
	d.UI.ShowSaveFile("Save these rules", d.UI.Campaign().Settings.Name+" rules", houserules.Extension, func(file io.Writer) ([]string, error) {
		return nil, houserules.Write(file, set)
	})
}

func (d *houseRules) askForFile() {
	ask := widgets.NewDialog("Load rules", "Load", ui.MediumDialog)
	file := d.UI.NewPathField("", houserules.Extension)
	ask.Add(widgets.Captioned("File", file.Container))
	ask.OnConfirm = func() { d.loadFile(file.Value()) }
	ask.OnDrop, file.OnPicked = d.loadFile, ask.OnConfirm
	d.UI.Dialogs.Show(ask)
}

func (d *houseRules) loadFile(path string) {
	file, err := houserules.Load(path)
	if err != nil {
		d.UI.Fail(err)
		return
	}
	if top := d.UI.Dialogs.Top(); top != d.Dialog {
		top.Close()
	}
	d.preset.SetChoices(file.Rules.NearestPreset(), d.preset.Options...)
	d.load(file.Rules)
	d.afflictions = file.Afflictions
	d.RefreshPreview()
}

// ShowRules writes out the rules in force on the selected day.
func ShowRules(u *ui.UI) {
	inForce := ruleset.DungeonHours()
	if u.Doc != nil {
		inForce = *u.Campaign().Rules.On(u.Selection.Day)
	}
	d := widgets.NewDialog("Rules and rulings", "", 680)
	if u.Doc != nil {
		d.Title += " in force " + u.Formatter().When(u.Selection.Day)
		d.AddButton("Change them…", func() {
			d.Close()
			EditHouseRules(u)
		})
	}
	for _, section := range prose.Rules(&inForce) {
		notes := []widgets.Note{{Text: section.Title, Tone: widgets.Section}}
		for _, paragraph := range section.Paragraphs {
			notes = append(notes, widgets.Note{Text: paragraph})
		}
		d.Text(680, notes...)
	}
	u.Dialogs.Show(d)
}
