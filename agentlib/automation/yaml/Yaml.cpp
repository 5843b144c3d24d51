#include "agentlib/automation/yaml/Yaml.h"

#include "agentlib/policy/ResolvePath.h"
#include "agentlib/workspace/SafeFile.h"
#include "agentlib/workspace/TextFile.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonObject>
#include <QRegularExpression>
#include <QSet>

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <sstream>

namespace sadna::automation {
namespace {

constexpr std::size_t deepestNesting = 64;

std::unexpected<Error> failAtLine(qsizetype line, const QString &cause)
{
    return fail(atLine(line, cause), ErrorKind::Usage);
}

QString quotingHint()
{
    return Tr::tr(
        "Put a value in quotes if it starts with one of * & ! @ { [ or has “: ” in it, and indent with spaces");
}

// The parser can be stopped only by an exception.
struct Refusal {
    int line;
    QString cause;
};

class TreeBuilder : public YAML::EventHandler
{
public:
    explicit TreeBuilder(const QByteArray &source) : m_source(source) {}

    Yaml root;

    void OnDocumentStart(const YAML::Mark &) override {}
    void OnDocumentEnd() override {}
    void OnNull(const YAML::Mark &mark, YAML::anchor_t anchor) override
    {
        refuseMarkup(mark, "?", anchor);
        add({.line = mark.line + 1});
    }
    void OnAlias(const YAML::Mark &mark, YAML::anchor_t) override { throw Refusal{mark.line + 1, quotingHint()}; }
    void OnScalar(const YAML::Mark &mark, const std::string &tag, YAML::anchor_t anchor,
                  const std::string &value) override
    {
        refuseMarkup(mark, tag, anchor);
        if (tag == "?")
            refuseCutValue(mark, qsizetype(value.size()));
        add({.kind = Yaml::Kind::Scalar,
             .text = QString::fromStdString(value),
             .isPlain = tag == "?",
             .line = mark.line + 1});
    }
    void OnSequenceStart(const YAML::Mark &mark, const std::string &tag, YAML::anchor_t anchor,
                         YAML::EmitterStyle::value) override
    {
        refuseMarkup(mark, tag, anchor);
        open(Yaml::Kind::List, mark);
    }
    void OnMapStart(const YAML::Mark &mark, const std::string &tag, YAML::anchor_t anchor,
                    YAML::EmitterStyle::value) override
    {
        refuseMarkup(mark, tag, anchor);
        open(Yaml::Kind::Map, mark);
    }
    void OnSequenceEnd() override { close(); }
    void OnMapEnd() override { close(); }

private:
    struct Level {
        Yaml node;
        std::optional<Yaml> key;
        QSet<QString> keys;
    };

    // To YAML, "! grep x" is "grep x" with a tag.
    void refuseMarkup(const YAML::Mark &mark, const std::string &tag, YAML::anchor_t anchor) const
    {
        if (anchor != YAML::NullAnchor || (tag != "?" && (tag != "!" || m_source.mid(mark.pos, 1) == "!")))
            throw Refusal{mark.line + 1, quotingHint()};
    }

    // To YAML, "Fix row #12" is "Fix row".
    void refuseCutValue(const YAML::Mark &mark, qsizetype size) const
    {
        qsizetype at = mark.pos + size;
        while (at < m_source.size() && m_source[at] == ' ')
            ++at;
        if (at + 1 < m_source.size() && m_source[at] == '#' && !QChar::isSpace(uchar(m_source[at + 1])))
            throw Refusal{mark.line + 1, Tr::tr("the value would end at the #. Put it in quotes or, for a comment, "
                                                "put a space after the #")};
    }

    void open(Yaml::Kind kind, const YAML::Mark &mark)
    {
        if (m_open.size() >= deepestNesting)
            throw Refusal{mark.line + 1, Tr::tr("it is nested more than %1 deep").arg(deepestNesting)};
        m_open.push_back({.node = {.kind = kind, .line = mark.line + 1}});
    }

    void close()
    {
        Yaml node = std::move(m_open.back().node);
        m_open.pop_back();
        add(std::move(node));
    }

    void add(Yaml node)
    {
        if (m_open.empty()) {
            if (!node.isNothing() && !root.isNothing())
                throw Refusal{node.line,
                              Tr::tr("a second document begins here. Remove the --- or check the indentation")};
            if (!node.isNothing())
                root = std::move(node);
            return;
        }
        Level &level = m_open.back();
        if (level.node.kind == Yaml::Kind::Map && !level.key) {
            if (node.kind != Yaml::Kind::Scalar)
                throw Refusal{node.line, quotingHint()};
            if (level.keys.contains(node.text))
                throw Refusal{node.line, Tr::tr("“%1” is given twice").arg(node.text)};
            level.keys.insert(node.text);
            level.key = std::move(node);
            return;
        }
        if (const std::optional<Yaml> key = std::exchange(level.key, std::nullopt)) {
            node.key = key->text;
            node.line = key->line;
        }
        level.node.items.push_back(std::move(node));
    }

    const QByteArray &m_source;
    std::vector<Level> m_open;
};

QJsonValue plainValue(const QString &text)
{
    static const QRegularExpression number(uR"(\A[-+]?(0|[1-9]\d*)(\.\d+)?([eE][-+]?\d+)?\z)"_s);
    if (const QString word = text.toLower(); word == "true"_L1 || word == "false"_L1)
        return word == "true"_L1;
    if (!number.match(text).hasMatch())
        return text;
    bool isWhole = false;
    const qint64 whole = text.toLongLong(&isWhole);
    return isWhole ? QJsonValue(whole) : QJsonValue(text.toDouble());
}

} // namespace

Yaml Yaml::plain(const QString &text)
{
    return {.kind = Kind::Scalar, .text = text};
}

Yaml Yaml::quoted(const QString &text)
{
    return {.kind = Kind::Scalar, .text = text, .isPlain = plainValue(text).isString()};
}

Yaml Yaml::list(const QStringList &texts)
{
    Yaml list{.kind = Kind::List};
    for (const QString &text : texts)
        list.items.push_back(quoted(text));
    return list;
}

Yaml Yaml::map()
{
    return {.kind = Kind::Map};
}

Yaml Yaml::fromJson(const QJsonValue &json)
{
    if (json.isString())
        return quoted(json.toString());
    if (json.isBool() || json.isDouble())
        return plain(json.toVariant().toString());
    Yaml yaml{.kind = json.isObject() ? Kind::Map : json.isArray() ? Kind::List : Kind::Nothing};
    for (const auto &item : json.toArray())
        yaml.items.push_back(fromJson(item));
    const QJsonObject object = json.toObject();
    for (auto item = object.begin(); item != object.end(); ++item) {
        yaml.items.push_back(fromJson(*item));
        yaml.items.back().key = item.key();
    }
    return yaml;
}

bool Yaml::hasKey(const QString &name) const
{
    return key.trimmed().toLower().replace(u'-', u'_') == name;
}

const Yaml &Yaml::operator[](const QString &name) const
{
    static const Yaml nothing;
    const auto found = std::ranges::find_if(items, [&](const Yaml &item) { return item.hasKey(name); });
    return found == items.end() ? nothing : *found;
}

void Yaml::set(const QString &name, Yaml value)
{
    kind = Kind::Map;
    value.key = name;
    auto place = std::ranges::find_if(items, [&](const Yaml &item) { return item.hasKey(name); });
    if (place != items.end())
        place = items.erase(place);
    if (!value.isNothing())
        items.insert(place, std::move(value));
}

QJsonValue Yaml::toJson() const
{
    QJsonArray array;
    QJsonObject object;
    switch (kind) {
    case Kind::Scalar:
        return isPlain ? plainValue(text) : text;
    case Kind::List:
        for (const Yaml &item : items)
            array.append(item.toJson());
        return array;
    case Kind::Map:
        for (const Yaml &item : items)
            object.insert(item.key, item.toJson());
        return object;
    case Kind::Nothing:
        break;
    }
    return QJsonValue::Null;
}

QString atLine(qsizetype line, const QString &cause)
{
    return Tr::tr("line %1: %2").arg(QString::number(qMax(1, line)), cause);
}

Result<QString> decodeYaml(const QByteArray &bytes)
{
    const std::optional<TextFile> file = TextFile::fromBytes(bytes);
    if (!file)
        return failAtLine(1, Tr::tr("this is not a text file"));
    QString text = QString::fromUtf8(file->text);
    if (text.toUtf8() != file->text)
        return failAtLine(text.left(text.indexOf(QChar::ReplacementCharacter)).count(u'\n') + 1,
                          Tr::tr("the text is not UTF-8. Save the file as UTF-8"));
    return text.replace("\r\n"_L1, "\n"_L1).replace(u'\r', u'\n');
}

Result<Yaml> parseYaml(const QString &text)
{
    static const QRegularExpression control(uR"([\x00-\x08\x0b-\x1a\x1c-\x1f])"_s);
    if (const qsizetype at = text.indexOf(control); at >= 0)
        return failAtLine(text.left(at).count(u'\n') + 1, Tr::tr("it has a control character"));
    // yaml-cpp lets an open quote run to the end of the input, but not over the end of a document.
    const QByteArray source = text.toUtf8() + (text.endsWith(u'\n') ? "...\n" : "\n...\n");
    std::istringstream stream(source.toStdString());
    TreeBuilder builder(source);
    try {
        YAML::Parser parser(stream);
        // Bounded, since on some stray characters it reports empty documents for ever.
        for (int documents = 0; parser.HandleNextDocument(builder); ++documents) {
            if (documents > 8)
                return failAtLine(1, quotingHint());
        }
    } catch (const Refusal &refusal) {
        return failAtLine(refusal.line, refusal.cause);
    } catch (const YAML::Exception &error) {
        const qsizetype line = std::clamp<qsizetype>(error.mark.line + 1, 1, qMax<qsizetype>(1, text.count(u'\n')));
        if (error.msg == YAML::ErrorMsg::DOC_IN_SCALAR)
            return failAtLine(line, Tr::tr("a quote that opens here or further up is never closed"));
        static const QRegularExpression wrongSpace(uR"((?m)^ *[\t\x{a0}]|:\x{a0})"_s);
        if (const qsizetype at = text.indexOf(wrongSpace); at >= 0 && qAbs(text.left(at).count(u'\n') + 1 - line) <= 1)
            return failAtLine(text.left(at).count(u'\n') + 1,
                              Tr::tr("it has a tab or a no-break space where YAML needs plain spaces"));
        return failAtLine(line, QString::fromStdString(error.msg) + ". "_L1 + quotingHint());
    }
    return std::move(builder.root);
}

Result<QByteArray> readSmallFile(const QString &path, qint64 most)
{
    const Result<OpenFile> file = openRegularFile(resolvePath(path, QDir::currentPath()).value_or(path));
    if (!file)
        return fail(file.error().message, ErrorKind::Usage);
    if (!file->exists())
        return fail(Tr::tr("There is no file %1.").arg(path), ErrorKind::Usage);
    if (file->status.st_size > most)
        return fail(Tr::tr("%1 is larger than %L2 KB.").arg(path).arg(most / 1024), ErrorKind::Usage);
    return readBytes(*file, most);
}

} // namespace sadna::automation
