#include "agentlib/store/Passage.h"

#include "agentlib/core/Json.h"

namespace sadna {
namespace {

void addCallPassages(QList<Passage> &passages, const Block &call)
{
    QJsonObject input = parseJsonObject(call.text.toUtf8()).value_or(QJsonObject());
    if (call.toolName == dispatchToolName)
        input = input.value("arguments"_L1).toObject();
    for (const auto key :
         {"command"_L1, "pattern"_L1, "query"_L1, "file_path"_L1, "notebook_path"_L1, "path"_L1, "url"_L1}) {
        const bool isPath = key.endsWith("path"_L1) || key == "url"_L1;
        if (const QString text = input.value(key).toString(); !text.isEmpty())
            passages.append({isPath ? Passage::Kind::Path : Passage::Kind::Command, text, call.callId});
    }
}

// The letter that an accent or a point sits on.
QChar baseLetter(QChar letter)
{
    while (letter.decompositionTag() == QChar::Canonical) {
        const QString parts = letter.decomposition();
        if (parts.size() > 1 && parts[1].category() != QChar::Mark_NonSpacing)
            break;
        letter = parts[0];
    }
    return letter;
}

// Hebrew spells five letters differently at the end of a word, which a suffix undoes.
QChar medialForm(QChar letter)
{
    const bool isFinal = letter >= u'ך' && QStringView(u"ךםןףץ").contains(letter);
    return isFinal ? QChar(letter.unicode() + 1) : letter;
}

// Empty for one that a search passes over.
std::optional<QChar> foldedLetter(QChar letter)
{
    // Most text is such, and needs no look at Unicode's tables.
    if (letter >= u' ' && letter <= u'~')
        return letter.isUpper() ? letter.toLower() : letter;
    const QChar::Category category = letter.category();
    // SQLite would hand a noncharacter back as another.
    if (category == QChar::Mark_NonSpacing || category == QChar::Other_Format || letter.isNonCharacter())
        return std::nullopt;
    return letter.isSpace() || category == QChar::Other_Control ? QChar(u' ')
                                                                : medialForm(baseLetter(letter)).toCaseFolded();
}

} // namespace

QList<Passage> passagesOf(const Event &event)
{
    // What a subagent is told and says is found at the call that started it.
    const QString parentCallId = event.line.section(u'/', 0, 0);
    const bool isSummary = event.line.endsWith(compactionLine);
    QList<Passage> passages;
    if (const auto *prompt = event.as<Prompt>(); prompt && !isSummary) {
        passages.append({Passage::Kind::Prompt, prompt->text, parentCallId});
    } else if (const auto *changed = event.as<FileChanged>()) {
        passages.append({Passage::Kind::Path, changed->path, changed->callId});
    } else if (const auto *reply = event.as<Reply>()) {
        for (const Block &block : reply->blocks) {
            if (block.kind == BlockKind::Text && event.line.isEmpty())
                passages.append({Passage::Kind::Reply, block.text});
            else if (block.kind == BlockKind::ToolUse)
                addCallPassages(passages, block);
        }
        // Last, since stored search entries name a passage by its place.
        for (const Block &block : reply->blocks) {
            if (block.kind == BlockKind::Text && !event.line.isEmpty() && !isSummary)
                passages.append({Passage::Kind::Reply, block.text, parentCallId});
        }
    }
    return passages;
}

QString foldForSearch(QStringView text, QList<qsizetype> *origins)
{
    QString folded;
    folded.reserve(text.size());
    for (qsizetype index = 0; index < text.size(); ++index) {
        const std::optional<QChar> letter = foldedLetter(text[index]);
        if (!letter)
            continue;
        folded += *letter;
        if (origins)
            origins->append(index);
    }
    return folded;
}

QString describe(Passage::Kind kind)
{
    switch (kind) {
    case Passage::Kind::Title:
        return Tr::tr("title");
    case Passage::Kind::Prompt:
        return Tr::tr("prompt");
    case Passage::Kind::Reply:
        return Tr::tr("reply");
    case Passage::Kind::Command:
        return Tr::tr("command");
    case Passage::Kind::Path:
        break;
    }
    return Tr::tr("path");
}

} // namespace sadna
