// A file in Sadna's config folder, for as long as this lives.
#pragma once

#include "agentlib/core/Locations.h"

#include <QFile>

namespace sadna::test {

class ConfigFile
{
public:
    ConfigFile(const QString &name, const QByteArray &content) : m_path(configFolder() + u'/' + name)
    {
        savePrivateFile(m_path, content).value();
    }
    ~ConfigFile() { QFile::remove(m_path); }

private:
    QString m_path;
};

// Defines the model "small", at $1 a million tokens.
inline ConfigFile smallModel(int contextTokens)
{
    return {u"models.json"_s, R"({"models": [{"id": "small", "output": 4000, "context": )" +
                                  QByteArray::number(contextTokens) + R"(, "prices": [{"input": 1, "output": 1,
                                  "cache_write_5m": 1, "cache_write_1h": 1, "cache_read": 1}]}]})"};
}

} // namespace sadna::test
