// Gives the model one tool of its own, and none of the built-in ones.
#include <sadna/Agent.h>

#include <QJsonDocument>

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    const QHash<QString, int> stock = {{"bolt", 120}, {"washer", 0}};

    const sadna::CustomTool inStock{
        .name = "InStock",
        .description = "Says how many of a part are in stock.",
        .inputSchema = QJsonDocument::fromJson(
                           R"({"type": "object", "properties": {"part": {"type": "string"}}, "required": ["part"]})")
                           .object(),
        .run = [&](const QJsonObject &input, const sadna::Cancellation &) -> sadna::Result<QString> {
            const QString part = input["part"].toString();
            if (!stock.contains(part))
                return sadna::fail("The parts are: " + stock.keys().join(", "));
            return QString::number(stock[part]);
        }};

    const auto result = sadna::Agent({.allowedTools = {}, .customTools = {inStock}}).run("Can we ship 100 bolts?");
    qInfo().noquote() << (result ? result->text : result.error().message);
    return result ? 0 : 1;
}
