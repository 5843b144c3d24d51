// Reads the keys of a map as typed values. It keeps the first fault, and no key or value is passed over in silence.
#pragma once

#include "agentlib/automation/yaml/Yaml.h"

#include <memory>

namespace sadna::automation {

class Fields
{
public:
    using Read = std::function<void(Fields &)>;

    // Calls `read`, which must ask for every key that it knows. The error starts with the line.
    static Result<> readMap(const Yaml &map, const Read &read);

    bool has(const char *key) const;
    // Nothing if the key is missing. A key without a value is a fault.
    const Yaml &value(const char *key);

    QString text(const char *key); // trimmed
    QString exactText(const char *key);
    QString requiredText(const char *key);
    // A lone value counts as a list of one.
    QStringList list(const char *key);
    // The same, but a value may hold several, with commas between them.
    QStringList commaList(const char *key);
    qint64 count(const char *key, qint64 fallback, qint64 least = 1);
    std::optional<double> dollars(const char *key);
    bool flag(const char *key, bool fallback);
    std::optional<qsizetype> choice(const char *key, const QStringList &choices);
    // The items of a map whose keys are the user's own.
    const std::vector<Yaml> &entries(const char *key);

    void section(const char *key, const Read &read);
    void sections(const char *key, const Read &read);

    void complain(const char *key, const QString &cause);
    void complain(const Yaml &where, const QString &cause);

    template <typename T>
    T checked(const char *key, const Result<T> &result)
    {
        if (!result)
            complain(key, result.error().message);
        if constexpr (!std::is_void_v<T>)
            return result.value_or(T());
    }

private:
    struct Faults {
        QString unknownKey; // comes first, since a misspelt key also makes one seem to be missing
        QString other;
    };

    Fields(const Yaml &map, Faults &faults) : m_map(map), m_faults(faults) {}
    void readAll(const Read &read);

    const Yaml &m_map;
    Faults &m_faults;
    QStringList m_known;
};

// Of true, yes and on, and their opposites, in any letter case.
std::optional<bool> truthOf(const QString &text);

// "A, B(c, d)" has two items.
QStringList splitAtCommas(const QString &text);

} // namespace sadna::automation
