// A chat that remembers: each call adds its argument to the messages in chat.json.
#include <sadna/Agent.h>

#include <QFile>
#include <QSaveFile>

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);

    QFile saved("chat.json");
    const auto earlier =
        saved.open(QIODevice::ReadOnly) ? sadna::Messages::fromJson(saved.readAll()) : sadna::Messages();
    if (!earlier) {
        qCritical().noquote() << earlier.error().message;
        return 1;
    }

    const auto result = sadna::Agent().run(QCoreApplication::arguments().value(1), *earlier);
    qInfo().noquote() << (result ? result->text : result.error().message);

    QSaveFile file("chat.json");
    return result && file.open(QIODevice::WriteOnly) && file.write(result->messages.toJson()) > 0 && file.commit() ? 0
                                                                                                                   : 1;
}
