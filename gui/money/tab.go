// Package money is the Ledger tab, and the dialogs that record gold and potions.
package money

import (
	"cmp"
	"errors"
	"image/color"
	"slices"

	"fyne.io/fyne/v2"

	"bedrest/gui/theme"
	"bedrest/gui/ui"
	"bedrest/gui/widgets"
	"bedrest/rules/calendar"
	"bedrest/rules/journal"
	"bedrest/rules/ledger"
	"bedrest/rules/prose"
)

const accountHeight, lineHeight, headHeight = 50, 28, 30

// Tab lists the accounts, and the lines of one of them.
type Tab struct {
	ui              *ui.UI
	accounts, lines *widgets.List
	head            *widgets.Sketch
	content         *fyne.Container

	books []*ledger.Book
	rows  []*ledger.Line
	// account is the one whose lines show, and listed the book that they are from.
	account journal.Account
	listed  *ledger.Book
	today   calendar.Day
}

// New builds the tab for the open campaign.
func New(u *ui.UI, editEntry func(*ui.UI, *journal.Entry)) *Tab {
	t := &Tab{ui: u, accounts: widgets.NewList(), lines: widgets.NewList(), account: u.LikelyAccount()}
	t.accounts.Empty = "No gold is tracked yet."
	t.lines.Empty = "An account starts with its first gold. Use Gold in or out, below."
	t.accounts.OnSelect = func(row int) {
		t.account = t.books[row].Account
		t.listLines()
	}
	t.accounts.OnOpen = func(int) { u.Focus(t.lines) }
	t.lines.OnOpen = func(row int) { editEntry(u, t.rows[row].Entry) }
	t.lines.OnDelete = t.onDelete
	t.head = widgets.NewSketch(0, 0, drawHead)
	button := func(label string, run func(*ui.UI, journal.Account)) *widgets.Button {
		return widgets.NewButton(label, func() { run(u, t.account) })
	}
	buttons := widgets.PackedRow(
		button("Buy potions…", Buy).Primary(), button("Gold in or out…", Gold), button("Move gold…", Move),
		button("Count the purse…", Count), widgets.NewButton("Upkeep…", u.Bind(Upkeep)),
	)
	side := widgets.Backdrop(func(p *theme.Palette) color.NRGBA { return p.Panel })
	footer := widgets.NewSketch(0, 0, func(p *widgets.Pen) { p.Rule(0, 0, p.W) })
	t.content = widgets.Arrange(func(area widgets.Box) {
		left := widgets.Box{W: widgets.PanelWidth(area.W), H: area.H - widgets.FooterHeight}
		widgets.Place(side, left)
		widgets.Place(t.accounts, left)
		widgets.Place(t.head, widgets.Box{X: left.W, W: area.W - left.W, H: headHeight})
		widgets.Place(t.lines, widgets.Box{X: left.W, Y: headHeight, W: area.W - left.W, H: left.H - headHeight})
		widgets.Place(footer, widgets.Box{Y: left.H, W: area.W, H: widgets.FooterHeight})
		widgets.Place(buttons, widgets.Box{X: widgets.Margin, Y: left.H + 10, W: widgets.MinBox(buttons).W, H: widgets.MinBox(buttons).H})
	}, side, t.accounts, t.head, t.lines, footer, buttons)
	return t
}

// Object implements ui.Tab.
func (t *Tab) Object() fyne.CanvasObject { return t.content }

// Focusable implements ui.Tab.
func (t *Tab) Focusable() fyne.Focusable { return t.accounts }

// Account is the one whose lines show.
func (t *Tab) Account() journal.Account { return t.account }

// Refresh implements ui.Tab.
func (t *Tab) Refresh() {
	c := t.ui.Campaign()
	t.books = slices.DeleteFunc(c.Ledger.Tracked(), func(book *ledger.Book) bool { return !c.Concerns(t.ui.Selection.Party, book.Account, c.Today) })
	t.accounts.Selected = max(0, slices.IndexFunc(t.books, func(book *ledger.Book) bool { return book.Account.Key() == t.account.Key() }))
	t.account = t.ui.LikelyAccount()
	if len(t.books) > 0 {
		t.account = t.books[t.accounts.Selected].Account
	}
	t.accounts.Set(widgets.UniformRows(len(t.books), accountHeight, t.drawAccount))
	t.listLines()
}

// listLines puts the latest first, and leaves out the upkeep that is yet to fall due.
func (t *Tab) listLines() {
	c := t.ui.Campaign()
	book := c.Ledger.Book(t.account)
	if book == t.listed && c.Today == t.today {
		return
	}
	t.listed, t.today, t.rows = book, c.Today, nil
	for i := len(book.Lines) - 1; i >= 0; i-- {
		if line := &book.Lines[i]; line.Counts() && (line.Day <= c.Today || !line.Repeats()) {
			t.rows = append(t.rows, line)
		}
	}
	t.lines.Set(widgets.UniformRows(len(t.rows), lineHeight, t.drawLine))
}

func (t *Tab) onDelete(row int) {
	switch line := t.rows[row]; {
	case line.Expected():
		t.ui.Fail(errors.New("an order of care is yet to buy this; press Enter to edit or end the order"))
	case line.Repeats():
		t.ui.Fail(errors.New("this is upkeep that fell due again; to stop it from a date, record an upkeep of 0"))
	default:
		t.ui.DeleteEntry(line.Entry)
	}
}

func balanceFont(p *widgets.Pen, balance int) widgets.Font {
	if balance < 0 {
		return widgets.Body().Strong().Colored(p.Blood)
	}
	return widgets.Body().Strong()
}

func (t *Tab) drawAccount(p *widgets.Pen, row int, b widgets.Box) {
	c, book := t.ui.Campaign(), t.books[row]
	right := b.Right() - widgets.Margin
	if gold := book.Gold(c.Today); gold.Set {
		right = p.TextRight(right, b.Y+17, prose.Gold(gold.Value), balanceFont(p, gold.Value)) - 8
	}
	p.TextWithin(widgets.Margin, right, b.Y+17, c.AccountName(book.Account), widgets.Heading().Sized(14))
	p.TextWithin(widgets.Margin, b.Right()-widgets.Margin, b.Y+36, cmp.Or(prose.Potions(book, c.Today), "No potions"), widgets.Small())
	p.Rule(0, b.Bottom()-1, b.W)
}

// columns gives the left edges of a line's texts, and the right edges of its figures.
type columns struct{ who, what, potions, gold, balance float32 }

func columnsFor(width float32) columns {
	right := width - widgets.Margin - widgets.ThumbWidth
	return columns{who: widgets.Margin + min(150, width*0.17), what: widgets.Margin + min(270, width*0.3), potions: right - 190, gold: right - 100, balance: right}
}

func drawHead(p *widgets.Pen) {
	at, font := columnsFor(p.W), widgets.Small()
	p.Text(widgets.Margin, p.H/2, "Date", font)
	p.Text(at.who, p.H/2, "Who", font)
	p.Text(at.what, p.H/2, "For", font)
	p.TextRight(at.potions, p.H/2, "Potions", font)
	p.TextRight(at.gold, p.H/2, "Gold", font)
	p.TextRight(at.balance, p.H/2, "Balance", font)
	p.Rule(0, p.H-1, p.W)
}

func (t *Tab) drawLine(p *widgets.Pen, row int, b widgets.Box) {
	words, line, at, y := t.ui.Formatter(), t.rows[row], columnsFor(b.W), b.Middle()
	font, what := widgets.Body(), words.LedgerLine(line)
	if line.Day > words.Today || line.Expected() {
		font, what = font.Colored(p.Muted), what+", to come"
	}
	p.TextWithin(widgets.Margin, at.who-8, y, words.Calendar.Text(line.Day), widgets.Small())
	p.TextWithin(at.who, at.what-8, y, words.NameOf(line.Entry.Who), font.Strong())
	right := at.potions
	if line.Stock.Set {
		right = p.TextRight(right, y, prose.Signed(line.Potions)+", "+prose.Number(line.Stock.Value)+" left", font) - 8
	}
	p.TextWithin(at.what, right, y, what, font)
	if line.Balance.Set && line.Gold != 0 {
		p.TextRight(at.gold, y, prose.SignedGrouped(line.Gold), font)
	}
	if line.Balance.Set {
		p.TextRight(at.balance, y, prose.Grouped(line.Balance.Value), balanceFont(p, line.Balance.Value))
	}
}
