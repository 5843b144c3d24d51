#include "agentlib/automation/yaml/Fields.h"

#include "agentlib/core/Text.h"
#include "agentlib/core/Usage.h"

#include <QRegularExpression>

namespace sadna::automation {
namespace {

QString excerpt(const QString &text)
{
    return revealInvisible(firstLine(text, 60));
}

} // namespace

Result<> Fields::readMap(const Yaml &map, const Read &read)
{
    Faults faults;
    Fields(map, faults).readAll(read);
    const QString fault = faults.unknownKey.isEmpty() ? faults.other : faults.unknownKey;
    return fault.isEmpty() ? Result<>() : fail(fault, ErrorKind::Usage);
}

void Fields::readAll(const Read &read)
{
    if (m_map.kind != Yaml::Kind::Map)
        return complain(m_map, Tr::tr("expected lines of the form “key: value”"));
    read(*this);
    m_known.removeDuplicates();
    for (const Yaml &item : m_map.items) {
        const auto name = std::ranges::find_if(m_known, [&](const QString &known) { return item.hasKey(known); });
        if (name == m_known.end() && m_faults.unknownKey.isEmpty())
            m_faults.unknownKey = atLine(
                item.line,
                Tr::tr("there is no key “%1” here. The keys are: %2").arg(excerpt(item.key), m_known.join(", "_L1)));
        else if (name != m_known.end() && &m_map[*name] != &item)
            complain(item, Tr::tr("“%1” is given twice").arg(*name));
    }
}

bool Fields::has(const char *key) const
{
    return m_map[QLatin1StringView(key)].line > 0;
}

const Yaml &Fields::value(const char *key)
{
    m_known.append(QLatin1StringView(key));
    const Yaml &found = m_map[m_known.last()];
    if (found.isNothing() && has(key))
        complain(key, Tr::tr("it has no value. Give one, or remove the line"));
    return found;
}

QString Fields::exactText(const char *key)
{
    const Yaml &found = value(key);
    if (found.kind > Yaml::Kind::Scalar)
        complain(key, Tr::tr("expected text. Put it in quotes if it starts with { or ["));
    return found.text;
}

QString Fields::text(const char *key)
{
    return exactText(key).trimmed();
}

QString Fields::requiredText(const char *key)
{
    const QString found = text(key);
    if (found.isEmpty())
        complain(key, Tr::tr("it is missing"));
    return found;
}

QStringList Fields::list(const char *key)
{
    const Yaml &found = value(key);
    if (found.kind == Yaml::Kind::Scalar)
        return {requiredText(key)};
    QStringList texts;
    for (const Yaml &item : found.items) {
        texts.append(item.text.trimmed());
        if (found.kind == Yaml::Kind::Map || texts.last().isEmpty())
            complain(key,
                     Tr::tr("expected a list of texts, such as [a, b]. Put an item in quotes if it has “: ” in it"));
    }
    return texts;
}

QStringList Fields::commaList(const char *key)
{
    return splitAtCommas(list(key).join(u','));
}

qint64 Fields::count(const char *key, qint64 fallback, qint64 least)
{
    const QString given = text(key);
    bool isNumber = false;
    const int number = given.toInt(&isNumber);
    if (has(key) && (!isNumber || number < least))
        complain(key,
                 Tr::tr("expected a whole number from %1 up, not “%2”").arg(QString::number(least), excerpt(given)));
    return isNumber ? number : fallback;
}

std::optional<double> Fields::dollars(const char *key)
{
    const QString given = text(key);
    const double amount = given.sliced(given.startsWith(u'$') ? 1 : 0).toDouble();
    if (amount > 0 && Money::fromBudget(amount))
        return amount;
    if (has(key))
        complain(key, Tr::tr("expected an amount above 0, such as 0.50, not “%1”").arg(excerpt(given)));
    return std::nullopt;
}

bool Fields::flag(const char *key, bool fallback)
{
    const QString given = text(key);
    if (has(key) && !truthOf(given))
        complain(key, Tr::tr("expected true or false, not “%1”").arg(excerpt(given)));
    return truthOf(given).value_or(fallback);
}

std::optional<qsizetype> Fields::choice(const char *key, const QStringList &choices)
{
    const QString given = text(key);
    if (const qsizetype index = choices.indexOf(given.toLower().replace(u'_', u'-')); index >= 0)
        return index;
    if (has(key))
        complain(key, Tr::tr("expected one of %1, not “%2”").arg(choices.join(", "_L1), excerpt(given)));
    return std::nullopt;
}

const std::vector<Yaml> &Fields::entries(const char *key)
{
    const Yaml &found = value(key);
    if (!found.isNothing() && found.kind != Yaml::Kind::Map)
        complain(key, Tr::tr("expected lines of the form “name: value” under it"));
    return found.items;
}

void Fields::section(const char *key, const Read &read)
{
    if (const Yaml &found = value(key); !found.isNothing())
        Fields(found, m_faults).readAll(read);
}

void Fields::sections(const char *key, const Read &read)
{
    const Yaml &found = value(key);
    if (!found.isNothing() && found.kind != Yaml::Kind::List)
        return complain(key, Tr::tr("expected a list, with a “- ” before each item"));
    for (const Yaml &item : found.items)
        Fields(item, m_faults).readAll(read);
}

void Fields::complain(const char *key, const QString &cause)
{
    const QString name = QLatin1StringView(key);
    complain(has(key) ? m_map[name] : m_map, name + ": "_L1 + cause);
}

void Fields::complain(const Yaml &where, const QString &cause)
{
    if (m_faults.other.isEmpty())
        m_faults.other = atLine(where.line, cause.endsWith(u'.') ? cause.chopped(1) : cause);
}

std::optional<bool> truthOf(const QString &text)
{
    const qsizetype index = QStringList{"true", "false", "yes", "no", "on", "off"}.indexOf(text.trimmed().toLower());
    return index < 0 ? std::nullopt : std::optional(index % 2 == 0);
}

QStringList splitAtCommas(const QString &text)
{
    static const QRegularExpression item(uR"((?:[^,({]++|\([^()]*+\)|\{[^{}]*+\}|[({])++)"_s);
    QStringList items;
    for (const QRegularExpressionMatch &match : item.globalMatch(text))
        items.append(match.captured().trimmed());
    items.removeAll(QString());
    return items;
}

} // namespace sadna::automation
