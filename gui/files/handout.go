package files

import (
	"context"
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
		d.lines.Minimum.Height = 240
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
	d.lines.Set(widgets.Rows{Count: len(lines), Height: func(int) float32 { return 22 }, Paint: func(p *widgets.Pen, row int, b widgets.Box) {
		room := b.W
		if lines[row].Rest != "" {
			room *= 0.3
		}
		end := p.TextWithin(0, room, b.Middle(), lines[row].Lead, widgets.Body().Strong())
		p.TextWithin(end, b.W, b.Middle(), lines[row].Rest, widgets.Body())
	}})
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
