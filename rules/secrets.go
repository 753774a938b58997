package rules

import "bedrest/rules/journal"

// SecretGames holds the numbers of the games that are marked secret.
type SecretGames map[int]bool

// SecretGames finds them in the journal.
func (c *Campaign) SecretGames() SecretGames {
	games := SecretGames{}
	for _, e := range c.Journal() {
		if e.Event == journal.Game && e.Secret {
			games[e.Game] = true
		}
	}
	return games
}

// Hide reports whether an entry is secret, by its own mark or by its game's.
func (g SecretGames) Hide(e *journal.Entry) bool { return e.Secret || g[e.Game] }
