pack-cli = Writes the lesson pack: a plan, a worksheet, sources, a quiz and the keys.
pack-cli-plan = The plan: one lesson, two, or the full game (the default).
pack-cli-minutes = A lesson's length in minutes.
pack-cli-edition = The edition: purses and armies in the console, cards, or everything on paper.
pack-unknown-format = The lesson pack is written as DOCX or PDF, so the name “{ $path }” must end in .docx or .pdf.
pack-save = Lesson plan and worksheets…
pack-hint = A plan by the minute and a worksheet. The map of Rus in 1132 also has sources, a quiz and the keys.
pack-file = Lesson pack
pack-docx = Word document, editable
pack-saved = The lesson pack is saved: { $path }
pack-for-teacher = For the teacher. Not to be handed out
pack-for-pupil = For the pupil
pack-name = Name ______________________________________________   Class ________

## The plan

pack-plan = Lesson plan: { $title }
pack-summary = The game takes { $lessons ->
        [1] one lesson
       *[other] { $lessons } lessons
    } of { $minutes } min. Years: { $first }–{ $last }, at { $pace } s a year. The plan's minutes are estimates.
pack-aim = Aim.
    .rus = To understand why Rus broke up into lands that ruled themselves, and what came of it.
    .own = To understand why states fight and make terms, and to compare the game with real history.
pack-skills = Pupils will learn
    .rus = to explain fragmentation, feud and veche; to name the causes and results of fragmentation; to compare its three centres; to work with a map and a source; to negotiate, and to tell a game from history.
    .own = to work with a map, to negotiate, to explain their decisions and to tell a game from history.
pack-needs = You need
    .ledger = the laptop, the projector, and a sheet and a pencil for each team. The console keeps purses and armies.
    .cards = the laptop, the projector, the teams' sheets and the unit cards.
    .full = the laptop, the projector, the teams' envelopes with sheets, cards, grivnas and tokens, and a helper at the Voivode's desk.
pack-printing = Printing.
    .text = The pages marked “For the pupil” come last; print them apart from the keys.
pack-strip = Running the lesson.
    .text = The top of the screen shows the present step, and the red button leads to the next. The console watches the bell: if the game will not fit, it offers to end it sooner.
pack-lesson = Lesson { $number }
pack-closing = After the game: review and marks
    .text = If there is no lesson to spare, set the worksheet as homework and choose from the rest as time allows.
pack-column =
    .minutes = Minutes
    .step = Step
    .say = What to say
    .do = What to do and press
    .claim = As the game has it
    .verdict = True?
    .truth = What really happened
    .question = Question
    .answer = Answer
    .ours = In our game
    .real = In history
    .council = Council
    .tally = How many teams chose it
    .why = What your team chose, and why
    .gains = What Rus gained
    .losses = What Rus lost
pack-step-briefing = Briefing
    .say = “It is { $first }. Each team rules a state. As you play, notice why agreeing can be harder than quarrelling.”
    .rus = “Rus has broken up into lands that rule themselves. Today you rule. At the end we shall ask: why did the princes not unite?”
    .do = Before the bell, lay out the { $edition ->
        [full] envelopes
        [cards] sheets and cards
       *[ledger] sheets
    } and check the bell's time on the console. Pupils sit where the sheets name them. The red button goes through the briefing and a practice attack.
pack-step-opening = First steps
    .say = “Read the first three steps on your sheet. To begin another way, send your treasurer.”
    .do = The clock still stands. Take the orders of those who come; for the rest, the red button enters the steps on their sheets.
pack-step-play = Play: { $from }–{ $to }
    .say = “The clock is running! One pupil from each team brings its orders.”
    .go-on = “Play on.”
    .do = Start the clock. Choose a team, mark its orders and record them. { $steward ->
        [1] The console records troops, tribute, battles and captures itself.
       *[0] Record finished units, battles and captures when the teams come.
    } Ctrl+Z undoes a slip.
    .again = Take orders.
pack-step-council = Council of { $year }
    .say = “{ $title }. Talk it over. On three, hold up your sheet: A or B.”
    .do = The clock stops by itself and the screen asks the question. Let the teams confer, then mark the answers on the teams' shields. Read out what really happened.
    .again = As at the first council.
pack-ask = Once { $year } has passed, ask:
    .text = { $question } Answer: { $answer }
pack-step-pause = Break
    .say = “We shall go on from this very year.”
    .do = The game saves itself. Collect { $edition ->
        [ledger] the teams' sheets
        *[other] everything into the teams' envelopes
    }.
pack-step-recap = Recap
    .say = “How has the map changed? Who is strongest now?”
    .do = If the console was closed, press “{ $resume }”. Hand out the sheets and start the clock.
pack-step-ending = The winners
    .say = “Let us see what the map has become by { $last }, and applaud the winners.”
    .do = The red button puts the results on the screen in order.
pack-step-batu = Batu and the winners
    .say = “It is 1237, and Batu is at Ryazan. Who will come to its aid?” Afterwards: “In fact no help reached Ryazan.”
    .early = “We have reached { $last }. Batu will come in 1237. Were he to come now, who would stand beside you?”
    .do = { $councils ->
        [1] The last council: the teams hold up their sheets, and you mark the answers.
       *[0] Settle the battles.
    } Then the red button leads on: the invasion, then the winners.
pack-step-debrief = Debrief
    .say = “Think back to your hardest decision. Had real rulers the same reasons?”
    .do = The screen asks two questions about your game. For each: a minute in teams, then two or three answers aloud. Model answers follow this plan.
pack-step-spare = Time in hand
    .say = “What would you do differently?”
    .do = If time is left, go on with the debrief or start the worksheet.
pack-step-recall = Recalling the game
    .say = “How did our game end, and why?”
    .do = Show the last map. Ask the questions that there was no time for.
pack-step-sources = Sources
    .say = “Read your story and prepare an answer for the class.”
    .do = Make four groups, with a story for each.
pack-step-worksheet = Worksheet
    .say = “Fill in the sheet. You may talk to your neighbour.”
    .do = Hand out the sheets. The briefing's slides can be shown again.
pack-step-differences = Game and history
    .say = “Not all of the game was true. Find what is invented.”
    .do = Go through a few rows aloud, and set the rest as homework.
pack-step-quiz = Quiz
    .say = “Put your sheets away, and work on your own.”
    .do = Give neighbours different variants.
pack-step-marks = Summing up and marks
    .say = “Your mark depends on your work, not on your team's place.”
    .do = Collect the papers. “{ $marks }” has the rubric, the attendance and your notes (Ctrl+N during play); enter the quiz and the mark.

## The keys

pack-answers = The debrief: model answers
    .text = The console fits its questions to your game, so the slides will word them differently. Accept any answer that is backed by an example.
pack-points = Points in this game:
pack-in-history = In history:
pack-keys = Keys
pack-marking = One point for each right answer. Excellent from { $five }, good from { $four }, a pass from { $three }. Change the scale as you see fit.
pack-yes = Yes
pack-no = No

## The pupils' pages

pack-worksheet = Worksheet
    .rus = Worksheet: the fragmentation of Rus
    .outcomes = Write down its results.
    .centres = Compare the three chief centres of Rus.
    .compared = Compare our game with what really happened.
    .decision = Which of your team's decisions was the hardest? Why did you choose as you did?
    .points = What did the game pay points for? Had real rulers the same reasons?
    .strongest = Who grew strongest?
    .wars = Who fought whom, and over what?
    .allies = Who was allied with whom?
pack-councils = Our councils
    .choices = Recall what our class decided.
    .unity = Unity began at { $start }% and ended at { $value }%. Which of our deeds changed it?
    .lesson = Why can a choice that pays each of us alone harm all of us together?
    .key = Each gets the gain at once and alone, while the harm is shared by all and shows only later. People give way only if they trust that others will. Unity falls through feuds and broken promises, and grows through peace and help.
pack-differences = Where the game departs from history
    .text = The game is like history, but not in everything. Write yes or no. If no, put it right; if yes, give an example. The slides, sources, glossary and your textbook will help.
pack-sources = What the sources tell
    .text = These are short retellings, not the sources' own words.
    .think = Think.
pack-glossary = Glossary
pack-quiz = Quiz
    .variant = Variant { $number }
    .text = Where there is a choice, circle the right letter. Answer the other questions in your own words.
    .letters = abc
