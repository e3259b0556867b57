"""A Word exam with pictures, from the page's upload to a played class."""

from playwright.sync_api import expect

from tests.fakes.pictures import colour_of, exam_with_pictures


def test_a_class_sees_each_picture_on_the_phones_and_the_screen(server, person, screen):
    ana, bia = person("Ana"), person("Bia")
    ana.page.goto(f"{server.url}/baralhos")
    file = {"name": "Artes.docx", "mimeType": "application/octet-stream", "buffer": exam_with_pictures()}
    ana.page.locator("input[type=file]").set_input_files(file)
    ana.page.locator("form[enctype] button").click()
    deck = ana.page.locator("a[href*=apresentador]").get_attribute("href").split("baralho=")[1].split("&")[0]
    link = ana.open_table(server, "relampago", baralho=deck, apresentador="sim", ordem="arquivo", respostas="opcoes")
    tv = screen(link)
    bia.join(link)
    ana.button("Começar").click()
    for answer, colour in (("Vermelho", "red"), ("Tarsila", ""), ("Azul", "blue")):
        expect(bia.button(answer)).to_be_in_viewport()
        tv.sees(answer)
        for each in (bia, tv):
            picture = each.page.get_by_role("img", name="Imagem da pergunta")
            expect(picture).to_have_count(int(bool(colour)))
            if colour:
                expect(picture).to_have_js_property("naturalWidth", 60)
                expect(picture).to_be_in_viewport(ratio=1)
                assert colour_of(picture.screenshot()) == colour
        bia.button(answer).click()
    tv.sees("🏆")
