// sadna-convert reads untrusted content on standard input and prints what a model can be given:
//   sadna-convert image FORMAT LONGEST_SIDE MOST_BYTES
//   sadna-convert html BASE_URL
// It is a program of its own so that Sadna neither loads the decoders nor falls with them.
#include "app/convert/HtmlText.h"
#include "app/convert/ImageFit.h"

#include <QCoreApplication>
#include <QFile>

#include <csignal>
#include <cstdlib>
#include <sys/resource.h>
#include <sys/time.h>
#include <unistd.h>

using namespace sadna;

namespace {

// The parser's time grows with the square of many things: of the depth, of a tag's attributes, of misnested tags.
// Even a page that is nearly all markup needs a fifth of this.
void limitTimeFor(const QByteArray &html)
{
    std::signal(SIGPROF, [](int) {
        constexpr char reason[] = "its markup takes longer to read than 1 second, and 1 more for each MB\n";
        std::ignore = write(STDERR_FILENO, reason, sizeof reason - 1);
        std::_Exit(1);
    });
    const itimerval limit{.it_value = {.tv_sec = 1 + html.size() / 1'000'000, .tv_usec = html.size() % 1'000'000}};
    setitimer(ITIMER_PROF, &limit, nullptr);
}

Result<QByteArray> convert(const QStringList &arguments)
{
    QFile input;
    if (!input.open(stdin, QIODevice::ReadOnly))
        return fail(input.errorString());
    if (arguments.size() == 4 && arguments[0] == "image"_L1)
        return fittedImage(input.readAll(), arguments[1].toLatin1(), arguments[2].toInt(), arguments[3].toInt());
    if (arguments.size() == 2 && arguments[0] == "html"_L1) {
        const QByteArray html = input.readAll();
        limitTimeFor(html);
        return readableText(html, QUrl(arguments[1]));
    }
    return fail(u"sadna-convert is a part of Sadna, and not meant to be run by hand"_s);
}

} // namespace

int main(int argc, char **argv)
{
    constexpr rlim_t mostMemory = rlim_t(2) << 30;
    constexpr rlimit memory{mostMemory, mostMemory};
    setrlimit(RLIMIT_DATA, &memory);
    const QCoreApplication application(argc, argv);
    const Result<QByteArray> output = convert(QCoreApplication::arguments().mid(1));
    if (!output) {
        fprintf(stderr, "%s\n", qUtf8Printable(output.error().message));
        std::_Exit(1); // a page that was refused is not freed
    }
    return fwrite(output->constData(), 1, output->size(), stdout) == size_t(output->size()) ? 0 : 1;
}
