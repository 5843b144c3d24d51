#include "agentlib/mcp/Content.h"

#include "agentlib/core/Json.h"
#include "agentlib/core/Text.h"

#include <QJsonDocument>

namespace sadna::mcp {
namespace {

constexpr qsizetype mostImages = 20;

void addParagraph(Content &content, const QString &text)
{
    if (!content.text.isEmpty() && !text.isEmpty())
        content.text += u'\n';
    content.text += text;
}

void addBinary(Content &content, const QString &what, const QString &mediaType, const QString &base64)
{
    static const QStringList imageTypes = {"image/png", "image/jpeg", "image/gif", "image/webp"};
    const QByteArray bytes = QByteArray::fromBase64(base64.toLatin1());
    if (imageTypes.contains(mediaType) && !bytes.isEmpty() && content.images.size() < mostImages)
        content.images.append({mediaType, QString::fromLatin1(bytes.toBase64())});
    else if (mediaType.startsWith("text/"_L1) || mediaType.endsWith("json"_L1) || mediaType.endsWith("xml"_L1))
        addParagraph(content, u"[%1]\n%2"_s.arg(what, QString::fromUtf8(bytes)));
    else
        addParagraph(content, u"[%1: %2, %3 bytes, not shown]"_s.arg(what, mediaType, QString::number(bytes.size())));
}

void addBlock(Content &content, const QJsonValue &block)
{
    const QString type = block["type"_L1].toString();
    if (type == "text"_L1) {
        addParagraph(content, block["text"_L1].toString());
    } else if (type == "image"_L1 || type == "audio"_L1) {
        addBinary(content, type, block["mimeType"_L1].toString(), block["data"_L1].toString());
    } else if (type == "resource_link"_L1) {
        QStringList facts = {block["name"_L1].toString(), block["mimeType"_L1].toString(),
                             firstLine(block["description"_L1].toString(), 300)};
        facts.removeAll(QString());
        addParagraph(content, u"[resource link %1] %2"_s.arg(block["uri"_L1].toString(), facts.join("; "_L1)));
    } else if (type == "resource"_L1) {
        const QJsonValue resource = block["resource"_L1];
        const QString what = "resource "_L1 + resource["uri"_L1].toString();
        if (resource["text"_L1].isString())
            addParagraph(content, u"[%1]\n%2"_s.arg(what, resource["text"_L1].toString()));
        else
            addBinary(content, what, resource["mimeType"_L1].toString(), resource["blob"_L1].toString());
    } else {
        addParagraph(content, u"[content of the unknown type “%1”, not shown]"_s.arg(type));
    }
}

// Most servers repeat their structured content as text, or wrap their text or their blocks in it.
bool isToldBy(const QJsonValue &structured, const QJsonArray &blocks)
{
    const QJsonObject members = structured.toObject();
    const QJsonValue wrapped = members.size() == 1 ? QJsonValue(*members.begin()) : structured;
    return wrapped == QJsonValue(blocks) || std::any_of(blocks.begin(), blocks.end(), [&](const QJsonValue &block) {
               const QJsonValue text = block["text"_L1];
               const QJsonValue parsed = QJsonDocument::fromJson('[' + text.toString().toUtf8() + ']')[0];
               return text == wrapped || parsed == wrapped || parsed == structured;
           });
}

} // namespace

Content toolContent(const QJsonObject &result)
{
    Content content{.isError = result["isError"_L1].toBool()};
    for (const auto &block : result["content"_L1].toArray())
        addBlock(content, block);
    const QJsonValue structured = result["structuredContent"_L1];
    if (!structured.isUndefined() && !structured.isNull() && !isToldBy(structured, result["content"_L1].toArray())) {
        const QByteArray inArray = QJsonDocument(QJsonArray{structured}).toJson(QJsonDocument::Compact);
        addParagraph(content, QString::fromUtf8(inArray.mid(1).chopped(1)));
    }
    return content;
}

Content promptContent(const QJsonObject &result)
{
    Content content;
    for (const QJsonValue message : result["messages"_L1].toArray()) {
        if (!content.text.isEmpty())
            content.text += u'\n';
        if (message["role"_L1] == "assistant"_L1)
            addParagraph(content, u"[assistant]"_s);
        addBlock(content, message["content"_L1]);
    }
    return content;
}

} // namespace sadna::mcp
