"""Rules that come up often, and between them use each part of the language that a bot must mind."""

DUTIES = (
    "When you play a card, say the number of red cards played this round.",
    "When you play a card, say the number of finished laps. When you play a spade, skip the next"
    " two players. When you play a red face card, the previous player must miss two turns.",
    "When you play a club, say the number of hearts in your hand.",
    "When you draw a card, knock as many times as the number of red cards in your hand.",
    'When you play a card and the number of spades in your hand is at least one, say "more".',
    'When you play a heart, the counter "hearts" goes up by two. When your turn starts and the'
    ' top card is a club, say the counter "hearts".',
    'When you play a face card, the spell "hush" begins for the next player, lasting one lap.'
    ' When you play a card and the spell "hush" is on, bow.',
    'When you play a card, say a word starting with "x", with no repeats.',
    'When you play a red card, everyone must say a word ending with "er" twice.',
    'When you play a black card, the next player must say your own example of "a dog" (the table'
    " takes any words), with no repeats.",
    'When you play a card, say "tic" or "tac" or "toe", with no repeats.',
    "When you play a spade, everyone else must clap three times within one second.",
    'When you play a card, say "it is a long way down to the bottom of the pile" ten times.',
    'When your hand changes size and you hold at most four cards, say "light".',
    'When your hand changes size and you hold exactly nine cards, say "nine" and draw one card.'
    " When your hand changes size and you hold exactly ten cards, knock.",
    'When you deal a new round, everyone must say "good luck" and the next player is skipped.',
    'When you are skipped, say "rats". When you play a heart, the next player must play a heart or'
    " miss a turn, adding up.",
    'When you say "hi there", everyone else must wave. When you knock, the next player must bow.',
    'When you play a heart, whoever holds the most cards must say "plenty" and whoever last played'
    " a spade must say the name of the player opposite you.",
    'When you play a card and it has the same suit as the last card that you played, say "again".'
    " When you draw a card and your last move was a draw, knock. When you play a card and it is the"
    " newest card in your hand, bow.",
    'When you play a card, say the number of cards held by the next player and say "ahem", before'
    " any other phrase.",
)
MOVES = (
    'A heart can be played on any card if you say "please" with it.',
    'When you play a spade and you do not say "sorry" with it, take a penalty.',
    "Anyone may lay any card at any time on a card of the same rank, and play goes on from them.",
    'Anyone may lay a face card at any time on a red card, saying "mine", and it is not a turn.'
    " When you jump in, the player whose turn it was must knock.",
    "When you play a club, the next player must play a club or draw one card, adding up. A face"
    " card can be played on any card to send back any play-or-pay challenge, reversing the"
    " direction. A nine can be played on any card to block any play-or-pay challenge.",
    "Each pack has four jokers from the next deal. When you play a joker, you may name a suit. When"
    " you play a card, say the name of the previous card.",
    "A heart counts as the spade of its rank. A face card is see-through: the next card follows the"
    " one beneath it.",
    "A diamond can stand for any card that fits.",
    "A spade can be played on any card if the number of hearts in your hand is exactly zero.",
    "When you play a club and the number of clubs in your hand is at least one, the next player"
    " must play a heart or draw one card.",
    "When you play a red card, whoever goes next must move within one second.",
    "When you play a face card, everyone must give one card to a player of their choice.",
    "When you play a ten, a player of your choice must draw two cards from just under the top card"
    " and the next turn goes to a player of your choice.",
    'When you knock, the spell "open" begins for you, lasting one card. A card cannot be played on'
    ' a spade if the spell "open" is off.',
    'When you play a heart, there is a race to say "mine", and if somebody is first, that player'
    " must give one card to a player of their choice.",
    "When you play a nine, there is a race to slap the pile, and if somebody is last or misses it,"
    " that player must draw one card.",
    'When you say "not me", the next turn goes to the next player and the counter "rests" goes up'
    ' by one for you. When you draw a card, say the counter "rests". When your turn starts, nod.',
    "When you play a club, the next player must give one card at random to you and whoever holds"
    " the fewest cards must keep drawing up to three cards in hand. When you play a card and you"
    " are whoever holds the most cards, wave.",
    "When you play a face card, discard one card and the next player must get a whole new hand."
    " When you play a card, say the number of cards held by whoever holds the fewest cards.",
    'When you play a six, say "boo" and the next player must play a six or draw one card. When you'
    " play a heart, it also sets off whatever a six would.",
)
# Somebody is penalised under these, however well they all play.
HARSH = (
    "When you play a king, there is a race to bow, and if somebody is last or misses it, that"
    ' player must take a penalty. When you get a penalty, say "thanks".',
    "When you play a queen, the next player must take a penalty.",
    "When you play a face card as your last card, you cannot win with this card.",
)
