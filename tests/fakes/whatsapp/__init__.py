"""A strict stand-in for WhatsApp's Cloud API, on loopback, driven from synchronous tests.

    with FakeWhatsApp() as whatsapp, Product(**whatsapp.settings):
        ana, bia = whatsapp.person("Ana"), whatsapp.person("Bia", phone=False)

        ana.say("/novo enciclopedia")                # Retried until the product's webhook answers 200.
        invitation = ana.expect("wa.me")             # Waits; a failure prints the transcript.
        bia.open_link(invitation)                    # Sends the link's text, `/entrar CODE`.
        ana.tap(ana, "Começar")                      # A button or a list row, in the latest message that has it.
        bia.reply(bia.expect("✍️"), "porque sim")

        assert whatsapp.mistakes == []

FakeWhatsApp(seed=0, real_limits=False, latency=0.0, record=True, port=None)
    `settings` for Product (with the `PORT` of `webhook_url`), `person`, `mistakes` (calls that only a faulty bot
    makes), `log`, `calls("text", "button", "list", "image", "document", chat=ana)`, `wait_for(predicate, timeout)`,
    `settle()`, `pending`, `transcript()`, `handshake(token)`, `receipts` (the statuses posted for each message),
    `post(body, signature)` for one post by hand, with `envelope(person.compose(text))` as its body;
    `test_number = True` (it writes only to a `listed` person, by phone), `subscribed` (app ids), `shows_health`.
Person (also their chat with the bot)
    `say(text)`, `reply(message, text)`, `tap(message or person, label)`, `forge(message, data)`, `open_link(link)`,
    `send_document(name, content)`, `send_photo(content, caption)`, `send_audio()`, `send_sticker()`,
    `close_window()`, `block()`, `unblock()`;
    `messages`, `from_bot`, `find(text, button=, after=, where=)`, `expect(…the same…)`, `transcript()`.
Message
    `kind`, `text` (header, body and footer, or the caption), `styled` (the pieces that WhatsApp would format),
    `buttons` and `labels` (list rows too), `image`, `document`, `reply_to`.
Faults (`whatsapp.faults`, seeded)
    `batch = 0.05`, `twice = True`, `disorder = 0.05`, `window_error_at_once = True`, `flood(person, seconds)`,
    `losing[person] = 2`, `real_limits`, `flaky = 0.2`, `down = True`, `token_expired = True`,
    `account = 131042`, `account_error_at_once = True`, `clear()`.

Outside the 24-hour window a send is accepted and then reported as a `failed` status with no `contacts`. Where Meta's
documents disagree on a limit, the smaller holds. Webhook retries come sooner than Meta's, to keep tests short.
"""

from tests.fakes.whatsapp.messages import Button, Message
from tests.fakes.whatsapp.people import Person
from tests.fakes.whatsapp.server import FakeWhatsApp

__all__ = ["Button", "FakeWhatsApp", "Message", "Person"]
