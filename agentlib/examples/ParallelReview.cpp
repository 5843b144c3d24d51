// Reviews the files on its command line, all at the same time.
#include <sadna/Agent.h>

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    const QStringList files = QCoreApplication::arguments().mid(1);

    const sadna::Agent reviewer({.allowedTools = {"Read", "Grep", "Glob"}, .maxBudgetUsd = 0.50});
    QList<QFuture<sadna::AgentResult>> reviews;
    for (const QString &file : files)
        reviews.append(reviewer.runAsync("Review " + file + " for bugs. Answer in three lines."));

    int failures = 0;
    for (qsizetype index = 0; index < files.size(); ++index) {
        const sadna::AgentResult review = reviews[index].result();
        qInfo().noquote() << files[index] + ":" << (review ? review->text : review.error().message);
        failures += review ? 0 : 1;
    }
    return failures > 0 ? 1 : 0;
}
