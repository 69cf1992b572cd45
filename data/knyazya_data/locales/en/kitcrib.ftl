# Laid out as in kitrules.ftl.

kitcrib-private = Not for pupils
kitcrib-visit = When a team comes
    .text =
        Choose the team, mark its orders and record them together. The console checks the rules and takes the price. Ctrl+Z undoes a mistake.
        At the start, | one button enters the first steps from the sheets.
kitcrib-steward = What the console does itself
    .text =
        It hands over finished units and grivnas{ $tribute ->
            [no] {""}
           *[other] , collects tribute every { $tribute }
        }, fights the battles and passes captured lands. Nobody need come to you for these.
kitcrib-deals = Trade and alliances
    .text =
        Hear both teams and enter the price, or no grivnas will pass. { $price ->
            [no] {""}
           *[other] A state with no team always sells a resource for { $price }.
        }
        A team's purse and army | are secret from the others.
kitcrib-war = An attack
    .text =
        The battle comes in { $wait }{ $wall ->
            [no] {""}
           *[other] , or later if the land has a { $wall }
        }. That is the time to call allies, pay a ransom or yield. Nobody loses a land by standing in the queue: the army fights by itself.
        If both teams come, they may choose their own units.
kitcrib-council = A council
    .text =
        The clock stands and the question is on the screen. Let the teams confer, then have all sheets held up at once. Mark the answers on the console.
        The black disc is A, | on the front.
        The white square is B, | on the back.
kitcrib-entry = Making an entry
    .text =
        Tell the console who does what, and where. It checks the rules and names the year, or why not. A mistake can be undone. F1 shows the keys.
kitcrib-attack = Chronicler: attacks
    .text =
        Declared. | Name the year to wait for. Do not warn the land's owner.
        The defender comes. | Mark it at once, ahead of the queue, and send both to the Voivode.
        A capture | is written only when the winner comes and asks.
kitcrib-treaties = Chronicler: peace
    .text =
        Building. | { $edition ->
            [ledger] The console takes the price.
           *[other] Take the grivnas at once: the console checks no purse.
        } Name the year when it is ready.
        Trade and alliances. | Hear both sides. The price is up to them{ $edition ->
            [ledger] , but enter it, or no grivnas will pass
           *[other] {""}
        }.
        { $throne }. | The title and the vassals go with the city{ $edition ->
            [full] , and so do the Grand Prince's tokens
           *[other] {""}
        }.
kitcrib-orders = Voivode: orders
    .text =
        Training | and minting are free; name the year. { $edition ->
            [ledger] The console takes the price of mercenaries.
           *[other] Take the grivnas for mercenaries at once.
        }
        Hand over | only when they come for it. { $edition ->
            [ledger] Tell a team its own purse and army, and no other's.
           *[other] {""}
        }
kitcrib-battle = Voivode: a battle
    .text =
        First | let them call allies. { $edition ->
            [ledger] The console adds the defenders that buildings give.
           *[other] Lend the owner the defenders that buildings give, and take them back after.
        }
        Clashes. | { $edition ->
            [ledger] The sides name their units, you mark them, and the console judges. If the queue is long, it can fight the rest itself.
           *[other] Judge by the table on the back of any team's sheet. Beaten cards go to your stock. Enter the winner.
        }
kitcrib-judgement = Left to you
    .text =
        A sham attack to shield a friend or to fine an ally; gifts and oaths in the last year. You decide whether to allow them.
kitcrib-garrisons = { $game ->
        [steward] Garrisons: the console plays them, and after a battle they are whole again
       *[other] Garrisons: you play them, and after a battle they are whole again
    }

# The value is a title; `.columns` are parted by « | ».
kitcrib-desk-attacks = Chronicler: attacks
    .hint = Deadline = the year declared + { $wait } + any delay from buildings. A land passes only with a tick in the last column.
    .columns = Year | Invader | Land | Deadline | Defender came | Winner | Capture written
kitcrib-desk-treaties = Chronicler: trade and treaties
    .hint = Trade tokens, alliances, oaths, gifts of land and penalties. Cross out what has ended.
    .columns = Year | Who | With whom | What was agreed | Penalty
kitcrib-desk-orders = Orders and works
    .hint = If the building is busy, count from the year when it is free.
    .columns = Year | Who | What, how many | Land and building | Price | Ready in | Handed over
kitcrib-desk-score = The final count
    .hint = A land: { $land }. The throne: { $throne }. The title: { $title }. A loyal vassal: { $vassal }. Buildings are in the price list.
    .columns = State | Lands | Buildings | Throne, vassals | Tasks | Other, penalties | Less the start | Total
