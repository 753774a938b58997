package files

import (
	"context"
	"io"
	"strings"

	"bedrest/gui/ui"
	"bedrest/gui/widgets"
	"bedrest/persistence/report"
	"bedrest/rules"
	"bedrest/rules/prose"
)

// handoutDialog shows what the players would be told, and hands it over as chat messages or a PDF.
type handoutDialog struct {
	*widgets.Dialog
	ui       *ui.UI
	public   report.Public
	party    func() rules.Party
	date     *ui.DateField
	lines    *widgets.List
	messages []string
	copied   int
}

// TellPlayers previews the handout.
func TellPlayers(u *ui.UI) {
	c := u.Campaign()
	ui.Compute(u, "Leaving out the secrets", func(context.Context) (report.Public, error) { return report.ForPlayers(c) }, func(public report.Public) {
		d := &handoutDialog{Dialog: widgets.NewDialog("Tell the players", "Copy for chat", ui.WideDialog), ui: u, public: public, date: u.NewDateField(u.Selection.Day), lines: widgets.NewList()}
		var which *widgets.Select
		which, d.party = ui.NewPartySelect(public.Campaign(), u.Selection.Party)
		d.lines.Minimum.Height = 330
		d.Add(widgets.Captioned("Party", which), d.date.Captioned("As of"))
		d.Add(widgets.Captioned("", d.lines))
		d.AddButton("Save a PDF…", d.savePDF)
		d.OnChange, d.OnConfirm = d.preview, d.copyNext
		d.preview()
		u.Dialogs.Show(d.Dialog)
	})
}

func (d *handoutDialog) preview() {
	d.messages, d.copied = nil, 0
	day, err := d.date.Day()
	if err != nil {
		d.lines.SetItems(nil)
		d.SetPreview(ui.ErrorNote(err))
		return
	}
	handout := d.public.Handout(d.party(), day)
	lines := handout.Lines()
	d.messages = handout.Chat()
	d.lines.SetItems(previewItems(lines))
	notes := []widgets.Note{{Text: "Your notes, monsters, secrets and all of the future but their own schedule are left out, and do not count toward these figures.", Tone: widgets.Quiet}}
	if disclosures := d.public.Disclosures(d.party(), day); len(disclosures) > 0 {
		notes = append(notes, widgets.Note{Text: strings.Join(disclosures, "\n"), Tone: widgets.Warning})
	}
	d.SetPreview(notes...)
	d.relabel()
}

func (d *handoutDialog) relabel() {
	d.Confirm.Relabel("Copy for chat")
	if len(d.messages) > 1 {
		d.Confirm.Relabel("Copy message " + prose.Number(d.copied+1) + " of " + prose.Number(len(d.messages)))
	}
	d.SetPreview(d.Preview.Notes()...)
}

func (d *handoutDialog) copyNext() {
	if len(d.messages) == 0 {
		return
	}
	d.ui.App.Clipboard().SetContent(d.messages[d.copied])
	d.copied++
	if d.copied == len(d.messages) {
		d.Close()
		d.ui.Toast.Say("Copied. Paste it into the chat.")
		return
	}
	d.SetPreview(widgets.Note{Text: "Copied message " + prose.Number(d.copied) + ". Paste it, then come back for the next.", Tone: widgets.Strong})
	d.relabel()
}

func (d *handoutDialog) savePDF() {
	if day, err := d.date.Day(); err == nil {
		name := prose.Join(" ", d.ui.Campaign().Settings.Name, d.party().Name, d.ui.Campaign().Calendar.Text(day))
		d.ui.ShowSaveFile("Save a PDF", name, ".pdf", d.public.Handout(d.party(), day).PDF)
	}
}

// previewItems shows each line with its lead in bold, and what does not fit beside that below it.
func previewItems(lines []report.Line) (items []widgets.Item) {
	const width, mostLines, mostWrapped = ui.WideDialog - 20, 5, 200 // wrapping a large table's lines would hold the window
	body, bold := widgets.Body(), widgets.Body().Strong()
	for i, line := range lines {
		first, more, top := line.Rest, []string(nil), float32(1)
		if line.Rest == "" && i > 0 {
			top = 10
		} else if i < mostWrapped && line.Rest != "" {
			first = strings.Repeat(" ", len(line.Rest)-len(strings.TrimLeft(line.Rest, " "))) + body.Wrap(line.Rest, width-min(width/2, bold.Width(line.Lead)), mostLines+1)[0]
			more = body.Wrap(strings.TrimPrefix(line.Rest, first), width-widgets.Margin, mostLines)
		}
		items = append(items, widgets.Item{Height: top + float32(1+len(more))*body.LineHeight() + 1, Paint: func(p *widgets.Pen, b widgets.Box) {
			middle, font := b.Y+top+body.LineHeight()/2, bold
			if line.Rest == "" {
				font = bold.Colored(p.Accent)
			}
			p.TextWithin(p.TextWithin(0, b.W, middle, line.Lead, font), b.W, middle, first, body)
			p.Lines(widgets.Margin, b.Y+top+body.LineHeight(), more, body)
		}})
	}
	return items
}

// SaveDMSheet asks where to write the DM's own sheet for the party in view.
func SaveDMSheet(u *ui.UI) {
	c, party := u.Campaign(), u.Selection.Party
	u.ShowSaveFile("Your sheet for game night, with the secrets", prose.Join(" ", "DM only", c.Settings.Name, party.Name), ".pdf", func(file io.Writer) ([]string, error) {
		return report.DMSheet(c, party, c.Today).PDF(file)
	})
}

// CopyStanding copies what the chosen character's player may know of them.
func CopyStanding(u *ui.UI) {
	c, h, day := u.Campaign(), u.Selection.Chosen(), u.Selection.Day
	var disclosures []string
	ui.Compute(u, "Leaving out the secrets", func(context.Context) (string, error) {
		public, err := report.ForPlayers(c)
		if err != nil {
			return "", err
		}
		disclosures = public.DisclosuresOf(h.ID)
		return public.Standing(h.ID, day)
	}, func(text string) {
		u.App.Clipboard().SetContent(text)
		u.Toast.Say(prose.Join("\n", append([]string{"Copied " + h.Name + "'s standing, without your secrets. Paste it to their player."}, disclosures...)...))
	})
}
