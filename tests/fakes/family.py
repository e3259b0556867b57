"""A group in the in-process `AppHarness` that plays Enciclopédia."""

from tests.fakes.account import bare, find_question, questions_of


class Family:
    """The first name hosts, and is the group's admin."""

    def __init__(self, harness, names="Ana Bia Caio", title="Família", people=None):
        self.harness = harness
        self.people = people or [harness.person(name) for name in names.split()]
        self.host = self.people[0]
        self.group = harness.group(title, admins=[self.host])

    def open(self, options="lider=bot"):
        self.host.say(self.group, f"/novo enciclopedia {options}")
        self.lobby = self.group.last
        for person in self.people[1:]:
            person.tap(self.lobby, self.lobby.labels[0])
        return self

    def start(self, options="lider=bot"):
        self.open(options).host.tap(self.lobby, self.lobby.labels[1])
        return self

    @property
    def question(self):
        return find_question(questions_of("enciclopedia"), self.group.find("📖").text)

    def prompt(self, person):
        text = self.question.text
        return next(sent for sent in reversed(person.chat.sent) if "✍️" in sent.text and text in sent.text)

    def bluff(self, person):
        return f"Zubatufo de {person.name.lower()}"

    def write(self):
        for person in self.people:
            person.reply(self.prompt(person), self.bluff(person))
        return self

    def vote(self, person, text):
        ballot = self.group.find("🗳")
        person.tap(
            ballot, next(line[0] for line in ballot.text.splitlines() if bare(text) in bare(line) and line[1] == ")")
        )

    def watch_the_reveal(self):
        """Waits out its steps, and returns its message."""
        for _ in range(2):
            if "🏁" not in (reveal := self.group.find("Hora da verdade")).text:
                self.harness.wait(4)
        return reveal

    def play_round(self):
        """Everyone falls for the host's bluff, the host too, who so earns a point from each of the others."""
        self.write()
        for person in self.people:
            self.vote(person, self.bluff(self.host))
        self.watch_the_reveal()
        reading = self.group.last
        for person in self.people:
            person.tap(reading, "Próxima")
        return self

    def win(self):
        """The host does, in three rounds of three people."""
        self.start("lider=bot casas=5")
        while "🏆" not in self.group.last.text:
            self.play_round()
        return self
