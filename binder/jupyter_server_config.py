"""Open on the course, and stop the kernels of lessons that a learner has left behind.

Each open notebook keeps a kernel, so a whole course would outgrow Binder's memory.
"""

from datetime import UTC, datetime, timedelta

from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager
from traitlets import Integer


class FewKernels(AsyncMappingKernelManager):
    keep = Integer(2, help="How many kernels to spare: those used last.").tag(config=True)
    grace = Integer(120, help="Seconds for which any other may sit idle.").tag(config=True)
    # Without a timeout nothing is culled. As a default, this gives way to a hub's own setting.
    cull_idle_timeout = Integer(3600).tag(config=True)

    async def cull_kernels(self):
        await super().cull_kernels()
        kernels = {name: self.get_kernel(name) for name in self.list_kernel_ids()}
        used = {name: getattr(kernel, "last_activity", None) for name, kernel in kernels.items()}
        for name in sorted(filter(used.get, used), key=used.get, reverse=True)[self.keep :]:
            kernel = kernels[name]
            left = datetime.now(UTC) - kernel.last_activity >= timedelta(seconds=self.grace)
            if left and name in self and kernel.execution_state != "busy":
                self.log.info("Stopping kernel %s, whose notebook was left behind.", name)
                await self.shutdown_kernel(name)


c = get_config()  # noqa: F821
c.ServerApp.kernel_manager_class = FewKernels
c.ServerApp.default_url = c.LabApp.default_url = "/lab/tree/tutorials/origins/01-winning.ipynb"
c.FewKernels.cull_interval = 30
