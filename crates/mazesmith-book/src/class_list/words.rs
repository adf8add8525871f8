//! The words of a class list that are not names. They are in lower case, and Latin letters have
//! no accents.

use unicode_normalization::UnicodeNormalization;

/// Words with a space between them.
#[derive(Clone, Copy)]
pub(super) struct Vocabulary(&'static str);

impl Vocabulary {
    pub fn has(self, word: &str) -> bool {
        self.0.split(' ').any(|own| own == word)
    }

    pub fn has_any(self, words: &[String]) -> bool {
        words.iter().any(|word| self.has(word))
    }
}

pub(super) const GIVEN: Vocabulary = Vocabulary(
    "first given christian forename forenames firstname givenname fname vorname vornamen vorn \
     prenom prenoms voornaam voornamen imie imiona fornamn fornavn etunimi keresztnev prenume \
     primeiro krestni ad adı adi ime ten имя ім όνομα ονομα 名 פרטי الأول",
);
pub(super) const PREFERRED: Vocabulary = Vocabulary(
    "preferred chosen nickname nick known goes rufname spitzname roepnaam surnom apodo \
     tilltalsnamn kutsumanimi",
);
pub(super) const FAMILY: Vocabulary = Vocabulary(
    "last family surname surnames lastname familyname lname nachname familienname zuname famille \
     apellido apellidos cognome cognoms achternaam nazwisko sobrenome apelido efternamn efternavn \
     etternavn sukunimi vezeteknev prijmeni priezvisko prezime soyad soyadı soyadi ho фамилия \
     прізвище επώνυμο επωνυμο επίθετο 姓 성 משפחה العائلة",
);
/// Alone it may be any part of a name, or the whole.
pub(super) const NAME: Vocabulary = Vocabulary(
    "name names fullname namen nom noms nombre nombres nome nomes nomi naam namn navn nimi jmeno \
     meno nume nama isim ονοματεπώνυμο 名前 氏名 姓名 名字 이름 성명 الاسم اسم नाम שם",
);
/// A whole name that starts with the family's.
pub(super) const FAMILY_FIRST: Vocabulary = Vocabulary("lastfirst nev фио піб");
pub(super) const PUPIL: Vocabulary = Vocabulary(
    "student students studentname pupil pupils child children kid kids learner learners scholar \
     camper participant participants schuler schulers schulerin schulerinnen kind kinder kindes \
     eleve eleves enfant alumno alumna alumnos alumnas estudiante estudiantes aluno aluna alunos \
     alunno alunni studente leerling leerlingen uczen ucznia elev elever oppilas ogrenci ученик \
     ученика учень учня 学生 学生姓名 生徒 生徒名 児童名 학생 الطالب התלמיד",
);
/// They may stand in the heading of the pupils' names without changing its meaning.
pub(super) const FILLER: Vocabulary = Vocabulary(
    "full legal official complete sortable s of the and as by required de del des der du l d \
     la do da di dell y e et en i und va ve in innen a completo complet primer segundo usuel и я",
);
pub(super) const ADULT: Vocabulary = Vocabulary(
    "parent parents guardian guardians mother father mum mom dad carer contact contacts teacher \
     teachers tutor instructor staff assistant aide ta observer editingteacher adult adults lehrer \
     lehrerin lehrkraft eltern mutter vater enseignant enseignante professeur responsable madre \
     padre profesor profesora maestro maestra genitore insegnante ouder leerkracht rodzic учитель \
     родитель 保護者 家长",
);
/// They head other columns.
pub(super) const OTHER: Vocabulary = Vocabulary(
    "id no nr number email mail phone address user username login date birth birthday dob age \
     gender sex pronouns middle language notes allergies medical role relationship score status \
     alter geburtsdatum edad",
);
/// They say that a row is about a relative, whose name an unqualified heading then has.
pub(super) const RELATION: Vocabulary = Vocabulary("relationship relation");
/// They make a line a title, wherever they stand in it.
pub(super) const GROUP: Vocabulary = Vocabulary(
    "class classroom list roster register room homeroom grade year form group table team section \
     term period semester school kindergarten reception boys girls klasse klassenliste gruppe \
     classe groupe clase grupo klas groep klasa turma liste lista класс клас список",
);
/// After another word, they make the name of a group of pupils. None is a family name.
const GROUP_LAST: Vocabulary = Vocabulary("group table team gruppe groupe grupo groep");
/// They are a teacher's notes, wherever they stand in a name.
pub(super) const NOTE: Vocabulary = Vocabulary(
    "adhd adhs tdah asd iep ehcp eal esl allergy allergies allergic allergie alergia asthma autism \
     autistic diabetes diabetic dyslexia dyslexic epilepsy epipen inhaler",
);
/// They are notes only in capitals after a whole name, because some are also names.
pub(super) const SHORT_NOTE: Vocabulary = Vocabulary("add ell sen send fsm lrs daz");
/// No name starts with one of these.
pub(super) const OPENER: Vocabulary = Vocabulary(
    "total totals subtotal average averages overall summary printed generated exported report \
     updated note summe gesamt insgesamt anzahl durchschnitt mittelwert moyenne effectif promedio \
     totale totaal gemiddelde razem toplam итого всего 合計 合计 总计 平均 mr mrs ms miss mx dr \
     highest lowest minimum maximum herr frau mme mlle sra",
);
/// They make a label only among other such words, because some are also names.
pub(super) const SUMMARY: Vocabulary =
    Vocabulary("sum count mean median grand points possible test end absent present");

/// A text's words, as a vocabulary has them. `firstName` and `FIRST_NAME` are each two.
pub(super) fn words_of(text: &str) -> Vec<String> {
    let mut spaced = String::new();
    let mut last = ' ';
    for letter in text.nfd() {
        let is_accent = ('\u{300}'..='\u{36f}').contains(&letter);
        if is_accent && last.is_ascii() {
            continue;
        }
        if last.is_lowercase() && letter.is_uppercase() {
            spaced.push(' ');
        }
        spaced.push(letter);
        last = letter;
    }
    let composed = String::from_iter(spaced.nfc()).to_lowercase();
    let words = composed.split(|letter: char| !letter.is_alphanumeric());
    words.filter(|word| !word.is_empty()).map(String::from).collect()
}

pub(super) fn has_digit(text: &str) -> bool {
    text.contains(char::is_numeric)
}

/// Whether a cell is a total, a heading or an adult's title, such as `Class average`, `24 pupils`,
/// `Group 2` or `Mrs Roe`.
pub(super) fn is_label(cell: &str) -> bool {
    // A name such as `DrAke` is one word here.
    let words = words_of(&cell.to_lowercase());
    let is_telling = |word: &String| {
        [NAME, PUPIL, ADULT, GROUP, SUMMARY].iter().any(|all| all.has(word)) && word != "ta"
    };
    let is_known = |word: &String| {
        is_telling(word)
            || has_digit(word)
            || [GIVEN, FAMILY, FILLER, OTHER, OPENER].iter().any(|all| all.has(word))
    };
    let opens = match &words[..] {
        [first, second, ..] if first == "page" => has_digit(second),
        [first, _, ..] if GROUP.has(first) || ADULT.has(first) && cell.contains(':') => true,
        [_, .., last] if GROUP_LAST.has(last) => true,
        [first, ..] => OPENER.has(first),
        [] => false,
    };
    opens || words.iter().any(is_telling) && words.iter().all(is_known)
}
