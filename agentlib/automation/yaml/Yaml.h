// The YAML of routine and check files, as a tree that keeps the order of keys and the line of every value.
#pragma once

#include "agentlib/core/Error.h"

#include <QJsonValue>
#include <QStringList>

#include <vector>

namespace sadna::automation {

struct Yaml {
    enum class Kind { Nothing, Scalar, List, Map };

    Kind kind = Kind::Nothing;
    QString text;
    bool isPlain = true; // not in quotes, so it may be a number or a truth value
    std::vector<Yaml> items;
    QString key;  // of an item of a map
    int line = 0; // from 1; in a map, that of the key

    static Yaml plain(const QString &text);
    static Yaml quoted(const QString &text); // stays text, whatever it looks like
    static Yaml list(const QStringList &texts = {});
    static Yaml map();
    static Yaml fromJson(const QJsonValue &json);

    // These find a key whatever its letter case, with - for _ too. A missing one is Nothing.
    const Yaml &operator[](const QString &name) const;
    // Keeps the key's place. Nothing removes it.
    void set(const QString &name, Yaml value);
    bool hasKey(const QString &name) const;

    bool isNothing() const { return kind == Kind::Nothing; }
    QJsonValue toJson() const;
};

QString atLine(qsizetype line, const QString &cause);

// Bytes as editors save them, with or without a BOM, as text with plain line ends.
Result<QString> decodeYaml(const QByteArray &bytes);

// Refuses what YAML would read otherwise than it looks: a repeated key, an open quote, a tag, a value cut at a #.
// The error starts with the line.
Result<Yaml> parseYaml(const QString &text);

// A regular file of at most `most` bytes. The error names the file.
Result<QByteArray> readSmallFile(const QString &path, qint64 most);

} // namespace sadna::automation
