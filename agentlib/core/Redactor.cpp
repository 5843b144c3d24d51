#include "agentlib/core/Redactor.h"

#include "agentlib/core/Secrets.h"

#include <QProcessEnvironment>

#include <array>

namespace sadna {

void Redactor::addSecret(const QString &value)
{
    constexpr qsizetype shortest = 8;
    if (value.size() < shortest || m_secrets.contains(value))
        return;
    m_secrets.append(value);
    std::ranges::stable_sort(m_secrets, std::greater(), &QString::size);
}

void Redactor::addVariable(const QString &name, const QString &value)
{
    static constexpr std::array endings = {"KEY"_L1,    "TOKEN"_L1,       "SECRET"_L1, "PASSWORD"_L1,
                                           "PASSWD"_L1, "CREDENTIALS"_L1, "_PAT"_L1};
    if (std::ranges::none_of(endings, [&](auto ending) { return name.endsWith(ending, Qt::CaseInsensitive); }))
        return;
    // A path, or a word such as "postgres", would blot out ordinary source code.
    const bool isWord = value.size() < 16 && std::ranges::all_of(value, [](QChar c) { return c.isLetter(); });
    if (!isWord && !value.startsWith(u'/'))
        addSecret(value);
}

void Redactor::addEnvironment()
{
    const QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const QString &name : environment.keys())
        addVariable(name, environment.value(name));
    const QMap<QString, QString> entries = readKeyFile().value_or(QMap<QString, QString>());
    for (const auto &[name, value] : entries.asKeyValueRange())
        addVariable(name, value);
}

QString Redactor::redact(QString text) const
{
    for (const QString &secret : m_secrets)
        text.replace(secret, redactionMark);
    return text;
}

void Redactor::redact(Payload &payload) const
{
    const auto clean = [this](QString &text) { text = redact(std::move(text)); };
    std::visit(
        [&](auto &event) {
            if constexpr (requires { event.text; })
                clean(event.text);
            if constexpr (requires { event.summary; })
                clean(event.summary);
            if constexpr (requires { event.system; })
                clean(event.system);
            if constexpr (requires { event.reason; })
                clean(event.reason);
            if constexpr (requires { event.preview; })
                clean(event.preview);
            if constexpr (requires { event.error; })
                clean(event.error.message);
            if constexpr (requires { event.blocks; }) {
                clean(event.stopDetail);
                for (Block &block : event.blocks) {
                    if (block.kind == BlockKind::Text)
                        clean(block.text);
                }
            }
        },
        payload);
}

QByteArray Redactor::redactChunk(QByteArray &pending, QByteArrayView chunk) const
{
    QByteArray bytes = std::exchange(pending, {}).append(chunk);
    for (const QString &secret : m_secrets)
        bytes.replace(secret.toUtf8(), QByteArrayView(redactionMark));
    qsizetype held = 0;
    for (const QString &secret : m_secrets) {
        const QByteArray encoded = secret.toUtf8();
        for (qsizetype length = qMin(encoded.size() - 1, bytes.size()); length > held; --length) {
            if (bytes.endsWith(QByteArrayView(encoded).first(length)))
                held = length;
        }
    }
    pending = bytes.right(held);
    bytes.chop(held);
    return bytes;
}

} // namespace sadna
