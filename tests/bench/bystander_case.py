"""What the cases of `bystander` have in common."""

PATIENCE = 120  # Seconds.


class Case:
    """`store` runs before the bot starts, `prepare` before the measure, and `strain` during it."""

    gap = 0.25  # Seconds between bystanders.
    product = None

    def __init__(self, telegram, whatsapp):
        self.telegram, self.whatsapp = telegram, whatsapp

    def people(self, count):
        return [self.telegram.person(f"P{n}") for n in range(count)]

    def settings(self):
        return {}

    def store(self, uow):
        pass

    def prepare(self):
        pass


def register(uow, person):
    address = f"telegram:{person.id}"
    return uow.people.register({address: person.name})[address].id
