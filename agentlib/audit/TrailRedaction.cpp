#include "agentlib/audit/TrailRedaction.h"

#include "agentlib/core/Hash.h"
#include "agentlib/core/Json.h"
#include "agentlib/policy/SettingsFile.h"
#include "agentlib/providers/Connection.h"
#include "agentlib/workspace/TextFile.h"

namespace sadna {
namespace {

// One level of JSON's escapes, wherever they stand. Those of the form \uXXXX are not known to it.
QString withoutEscapes(QStringView text)
{
    QString plain;
    for (qsizetype at = text.indexOf(u'\\'); at >= 0; at = text.indexOf(u'\\')) {
        const QStringView escaped = text.mid(at + 1, 1);
        const qsizetype control = escaped.isEmpty() ? -1 : QStringView(u"bfnrt").indexOf(escaped);
        plain.append(text.first(at)).append(control < 0 ? escaped : QStringView(u"\b\f\n\r\t").sliced(control, 1));
        text = text.mid(at + 2);
    }
    return plain.append(text);
}

class TrailCleaner
{
public:
    explicit TrailCleaner(const Redactor &redactor) : m_redactor(redactor) {}

    QByteArray cleanContent(const QByteArray &content) const
    {
        std::optional<TextFile> file = TextFile::fromBytes(content);
        if (!file)
            return cleanBytes(content);
        file->text = cleanBytes(file->text);
        // The arguments of a call are JSON, in which a secret may be spelled with escapes.
        if (file->text.startsWith('{'))
            file->text = cleanJson(file->text);
        return file->toBytes();
    }

    // The same bytes if there is nothing to take out.
    QByteArray cleanJson(const QByteArray &json) const
    {
        if (isPlainlyClean(json))
            return json;
        const Result<QJsonObject> object = parseJsonObject(json);
        if (!object)
            return json;
        const QJsonObject cleaned = clean(*object).toObject();
        return cleaned == *object ? json : compactJson(cleaned);
    }

    // The hash that `cleaned` goes by, and that later mentions of `hash` are changed to.
    QString rehash(const QString &hash, const QByteArray &original, const QByteArray &cleaned)
    {
        if (cleaned == original || sha256(original) != hash)
            return hash;
        return m_newHashes[hash] = sha256(cleaned);
    }

private:
    // Far quicker than taking the JSON apart, and true of most events. JSON within JSON is escaped once more.
    bool isPlainlyClean(const QByteArray &json) const
    {
        if (!m_newHashes.isEmpty() || json.contains("\\u"))
            return false;
        for (QString text = QString::fromUtf8(json); m_redactor.redact(text) == text; text = withoutEscapes(text)) {
            if (!text.contains(u'\\'))
                return true;
        }
        return false;
    }

    QByteArray cleanBytes(const QByteArray &bytes) const
    {
        QByteArray tail;
        const QByteArray cleaned = m_redactor.redactChunk(tail, bytes);
        return cleaned + tail;
    }

    QString cleanText(const QString &text) const
    {
        QString cleaned = m_redactor.redact(m_newHashes.value(text, text));
        if (!cleaned.startsWith(u'{'))
            return cleaned;
        const QByteArray json = cleaned.toUtf8();
        const QByteArray cleanedJson = cleanJson(json);
        return cleanedJson == json ? cleaned : QString::fromUtf8(cleanedJson);
    }

    QJsonValue clean(const QJsonValue &value) const
    {
        if (value.isString())
            return cleanText(value.toString());
        if (value.isArray()) {
            QJsonArray array;
            for (const auto &item : value.toArray())
                array.append(clean(item));
            return array;
        }
        if (!value.isObject())
            return value;
        const QJsonObject original = value.toObject();
        QJsonObject object;
        for (auto member = original.begin(); member != original.end(); ++member)
            object.insert(m_redactor.redact(member.key()), clean(member.value()));
        return object;
    }

    const Redactor &m_redactor;
    QHash<QString, QString> m_newHashes;
};

} // namespace

Redactor knownSecrets(const QString &project)
{
    Redactor redactor;
    redactor.addEnvironment();
    for (const QString &secret : connectionSecrets())
        redactor.addSecret(secret);
    const ProjectSettings settings = loadSettings(project).value_or(ProjectSettings());
    for (const auto &[name, value] : settings.environment.asKeyValueRange())
        redactor.addVariable(name, value);
    return redactor;
}

Trail withoutSecrets(const Trail &trail, const Redactor &redactor)
{
    TrailCleaner cleaner(redactor);
    const TrailCleaner keepingHashes(redactor);
    Trail copy{.id = trail.id, .title = redactor.redact(trail.title)};
    for (const auto &[hash, content] : trail.contents.asKeyValueRange()) {
        const QByteArray cleaned = keepingHashes.cleanContent(content);
        copy.contents.insert(cleaner.rehash(hash, content, cleaned), cleaned);
    }
    for (const Record &record : trail.records) {
        const QByteArray body = cleaner.cleanJson(record.body);
        copy.records.append({cleaner.rehash(record.hash, record.body, body), body});
        copy.isRedacted |= body != record.body;
    }
    return copy;
}

} // namespace sadna
