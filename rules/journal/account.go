package journal

import "strings"

// Account is a party's or a character's money. On an entry, the zero value is the character's party that day, or else their own.
type Account struct {
	Party string
	Who   CharacterID
}

// CommonPurse is an account for those in no party to share.
var CommonPurse = Account{Party: "Common purse"}

// Key is equal for two spellings of one account.
func (a Account) Key() Account { return Account{strings.ToLower(a.Party), a.Who} }

// IsBlank holds for the zero value.
func (a Account) IsBlank() bool { return a == Account{} }
