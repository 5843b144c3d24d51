#include "agentlib/mcp/oauth/Credentials.h"

#include "agentlib/core/Json.h"
#include "agentlib/core/Secrets.h"
#include "agentlib/mcp/config/Expansion.h"

namespace sadna::mcp {

Result<Credentials> Credentials::load(const QString &secretId)
{
    const Result<QString> text = readSecret(secretId);
    SADNA_TRY(text);
    const QJsonObject json = parseJsonObject(fromKeychainText(*text).toUtf8()).value_or(QJsonObject());
    return Credentials{json["audience"_L1].toString(),
                       json["issuer"_L1].toString(),
                       json["clientId"_L1].toString(),
                       json["clientSecret"_L1].toString(),
                       json["authMethod"_L1].toString(),
                       json["redirectPort"_L1].toInt(),
                       toStringList(json["scopes"_L1].toArray()),
                       json["accessToken"_L1].toString(),
                       json["refreshToken"_L1].toString()};
}

Result<> Credentials::save(const QString &secretId) const
{
    const QJsonObject json{{"audience", audience},
                           {"issuer", issuer},
                           {"clientId", clientId},
                           {"clientSecret", clientSecret},
                           {"authMethod", authMethod},
                           {"redirectPort", redirectPort},
                           {"scopes", QJsonArray::fromStringList(scopes)},
                           {"accessToken", accessToken},
                           {"refreshToken", refreshToken}};
    SADNA_TRY(writeSecret(secretId, toKeychainText(QString::fromUtf8(compactJson(json)))));
    return {};
}

} // namespace sadna::mcp
