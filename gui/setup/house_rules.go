package setup

import (
	"io"
	"reflect"
	"slices"

	"fyne.io/fyne/v2"

	"bedrest/gui/ui"
	"bedrest/gui/widgets"
	"bedrest/persistence/houserules"
	"bedrest/rules"
	"bedrest/rules/calendar"
	"bedrest/rules/prose"
	"bedrest/rules/ruleset"
)

const houseRulesWidth, exampleWidth = 620, 340

// houseRules edits the rules in force, beside what that does to the characters.
type houseRules struct {
	*ui.ChangeDialog
	opened, edited ruleset.RuleSet
	rows           []*settingRow
	headings       map[string]*widgets.Notes
	search         *widgets.Entry
	nothingFound   *widgets.Notes
	preset         *widgets.Select
	when           *widgets.Choice
	from           *ui.DateField
	effects        *ruleEffects
	earlier        map[calendar.Day]*widgets.Select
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
		ChangeDialog: u.NewChangeDialog("House rules", "Apply", houseRulesWidth), opened: *c.RulesToday(), edited: *c.RulesToday(),
		when: widgets.NewChoice(0, "From a date", "From the start"), from: u.NewDateField(c.Today), effects: newRuleEffects(),
		search:   widgets.NewEntry("", "Find a rule: rest, Con, bed, raise, price"),
		headings: map[string]*widgets.Notes{}, earlier: map[calendar.Day]*widgets.Select{},
	}
	d.preset = widgets.NewSelect(d.edited.NearestPreset(), presetTitles()...)
	d.preset.OnEdit = func() { d.load(d.opened.SwitchedTo(ruleset.Presets()[d.preset.Index].Rules)) }
	d.Add(widgets.Captioned("Preset", d.preset), widgets.Captioned("Changes apply", d.when).Weighted(0), d.from.Captioned("From").Weighted(1.1))
	d.Add(widgets.Captioned("", d.search))
	d.search.OnKey = func(key *fyne.KeyEvent) bool { // Enter here would apply the rules
		if widgets.IsEnter(key) {
			u.Window.Canvas().FocusNext()
		}
		return widgets.IsEnter(key)
	}
	d.nothingFound = d.AddParagraph(widgets.Quiet, "No rule has those words. Spells, slots and potions are under Edit > Sources of healing.")
	for _, setting := range d.edited.Settings() {
		if d.headings[setting.Section] == nil {
			d.headings[setting.Section] = d.AddParagraph(widgets.Section, setting.Section)
		}
		d.rows = append(d.rows, addSettingRow(d.Form, setting))
	}
	d.addEditions()
	d.SetAside(d.effects.Container, exampleWidth)
	d.AddButton("Save to a file…", d.save)
	d.AddButton("Load a file…", d.askForFile)
	d.OnDrop, d.Describe, d.GraveOnly, d.FullHeight = d.loadFile, d.describeChange, true, true
	d.Open(d.change)
}

func (d *houseRules) addEditions() {
	book := d.UI.Campaign().Rules
	for i, edition := range book[1:] {
		if i == 0 {
			d.AddParagraph(widgets.Section, "Changes so far")
		}
		d.earlier[edition.From] = widgets.NewSelect(0, "Keep", "Withdraw", "Apply from the start")
		text := "From " + d.UI.Campaign().Calendar.Text(edition.From) + ". " + prose.Join(". ", prose.RuleChanges(&book[i].Rules, &edition.Rules)...) + "."
		d.Add(widgets.Captioned("", widgets.NewNotes(houseRulesWidth*0.66, widgets.Note{Text: text})).Weighted(2.2), widgets.Captioned("", d.earlier[edition.From]))
	}
}

func (d *houseRules) load(set ruleset.RuleSet) {
	d.edited = set // the rows point into it
	for _, row := range d.rows {
		row.showValue()
	}
}

// showRows shows the settings that the search finds, or with no search those that the rules have a use for.
func (d *houseRules) showRows() {
	words, sections := ui.SearchWords(d.search.Value()), map[string]bool{}
	for i, s := range d.edited.Settings() {
		shown := ui.AllIn(words, s.Section, s.Words, s.Key) && (len(words) > 0 || !s.Unused)
		sections[s.Section] = sections[s.Section] || shown
		widgets.SetVisible(d.rows[i].object, shown)
	}
	found := false
	for section, shown := range sections {
		widgets.SetVisible(d.headings[section], shown)
		found = found || shown
	}
	widgets.SetVisible(d.nothingFound, !found)
	d.Rearrange()
}

func (d *houseRules) read() error {
	var read ui.FormReader
	preset := ruleset.Presets()[d.preset.Index]
	for i, usual := range preset.Rules.Settings() {
		d.rows[i].read(&read, usual, preset.Title)
	}
	read.Check(d.edited.Validate())
	if read.Err == nil {
		d.effects.example.show(d.edited)
	}
	d.showRows()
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
	if ch.Rules.Equal(c.Rules) {
		ch.Rules = nil
	}

	return ch, nil
}

func (d *houseRules) describeChange(after *rules.Campaign, ch rules.Change) []widgets.Note {
	effects := prose.Shifts(d.UI.Campaign(), after)
	d.effects.show(effects)
	switch {
	case ch.Rules == nil && len(d.earlier) > 0:
		return []widgets.Note{{Text: "Nothing is changed yet. To withdraw or backdate an earlier change, see the end of the list.", Tone: widgets.Quiet}}
	case ch.Rules == nil:
		return []widgets.Note{{Text: "Nothing is changed yet.", Tone: widgets.Quiet}}
	}
	notes := []widgets.Note{{Text: "Nobody's HP or dates change today."}}
	if len(effects) > 0 {
		notes[0].Text = "HP or dates change for " + prose.Count(len(effects), "character") + ", in the table."
	}
	if !reflect.DeepEqual(d.opened.Healing, d.edited.Healing) || !slices.Equal(d.opened.Afflictions, d.edited.Afflictions) {
		notes[0].Text += " The spells, potions or known afflictions change too."
	}
	return notes
}

func (d *houseRules) save() {
	if err := d.read(); err != nil {
		d.UI.Fail(err)
		return
	}
	set := d.edited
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
	set, err := houserules.Load(path)
	if err != nil {
		d.UI.Fail(err)
		return
	}
	if top := d.UI.Dialogs.Top(); top != d.Dialog {
		top.Close()
	}
	d.preset.SetChoices(set.NearestPreset(), d.preset.Options...)
	d.load(set)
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

// amendRules changes the rules in force, from the day on which they came into force. It is nil if that changes nothing.
func amendRules(c *rules.Campaign, opened, edited *ruleset.RuleSet) ruleset.Rulebook {
	if book := c.Rules.Amend(c.Rules.Start(c.Today), opened, edited); !book.Equal(c.Rules) {
		return book
	}
	return nil
}
