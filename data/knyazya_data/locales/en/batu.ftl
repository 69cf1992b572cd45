batu-cli-peaceful = The bots never attack each other, serve the common good at councils, and ride against Batu.
batu-cli-held = Held against Batu: { $count } of { $games }.

## The ending

batu-ahead = Batu is { $years } away. But were he to come now?
batu-if-now = Were Batu to come now
batu-no-choice = The team of { $by } has no choice: it fights, and loses no points.
batu-riding = Your lands and troops add to our common host
batu-staying = You keep your points, but our host is weaker
batu-name = Batu
batu-ours = Our host
batu-choice =
    .struck = We take the blow!
    .yes = We ride to battle!
    .no = We stay at home
    .bound = We ride as allies!
    .late = Our bond is too new
    .unbound = No bond: we stay
batu-gathered = Teams in the field: { $count } of { $teams }
batu-weakened = Unity is { $unity }%: { $unity ->
        [100] our host is whole
       *[other] { $gathered } becomes { $host }
    }
batu-battle = The battle for { $land }
batu-held = Rus has held
batu-fell = Rus has fallen
batu-outcome =
    .held = { $came ->
        [yes] We have held!
       *[no] We would have held!
    }
    .fell = { $came ->
        [yes] We have fallen
       *[no] We would have fallen
    }
batu-against = Our strength is { $host }, and Batu’s is { $horde }.
batu-why =
    .held = { $came ->
        [yes] Our common host has stopped Batu.
       *[no] Our common host would have stopped Batu.
    }
    .riders = Had everyone ridden, it would have been enough.
    .unity = With full unity it would have been enough.
    .both = It needed every team, and more unity too.
    .weak = Even all the teams together were too weak.
batu-real = What really happened
    .ryazan-when = 1237
    .ryazan = Ryazan asked the prince of Vladimir for help. None came in time, and it fell.
    .north-when = 1238
    .north = Vladimir fell. Batu did not reach Novgorod. Little Kozelsk held out for seven weeks.
    .south-when = 1239–1240
    .south = Pereyaslavl, Chernigov and Kiev were sacked.
    .after-when = Later
    .after = The lands of Rus began to pay tribute to the khans.
    .toy = Our sum is only a game. Nobody knows whether a united Rus would really have held.

## The warning, in the briefing and the pupils' rules

batu-warning = Shall we hold against Batu?
batu-unity-rule = Unity falls with feuds and broken promises, and grows with peace, generous choices at councils and defending an ally in battle.
    .no-councils = Unity falls with feuds and broken promises, and grows with peace and defending an ally in battle.
batu-feud-rule = A feud is an attack by one team of Rus on another.
    .unplayed = A feud is a prince’s attack on another prince, or on a land of Rus with no team.
batu-rule = We hold if the strength of all who ride, multiplied by our unity, is at least Batu’s.
batu-council = Batu is coming
    .text = The first blow falls on { $land }. Will you ride to battle?
    .yes = Ride to battle
    .no = Stay at home
