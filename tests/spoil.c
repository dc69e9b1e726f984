/* Put before the program's main, this turns each of its successes into exit
 * status 1, and changes nothing else. Bats copies descriptor 3 into its
 * results, where hollow.awk looks for the remark. */
#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

/* glibc's, and hidden by the standards that we compile to. */
int on_exit(void (*handler)(int status, void *context), void *context);

enum { RESULTS = 3 };
static int under_bats;

static void spoil(int status, void *context)
{
    (void)context;
    if (status != 0)
        return;
    fflush(NULL);
    if (under_bats)
        dprintf(RESULTS, "# a success was spoilt\n");
    _exit(1);
}

__attribute__((constructor)) static void before_main(void)
{
    under_bats = fcntl(RESULTS, F_GETFD) != -1;
    on_exit(spoil, NULL);
}
